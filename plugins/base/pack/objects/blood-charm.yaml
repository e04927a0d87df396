name: Blood Charm
description: Each kill heals you by 1. It takes no slot.
tags: [charm]
carry: pouch
equip: blood-charm
behaviours: [{id: leech, heals: 1}]

name: Blood Charm
description: Each kill heals you by 1. It takes no slot.
carry: pouch
equip: blood-charm
behaviours: [{id: leech, heals: 1}]

name: Blood Charm
description: Each blow that kills heals you by 1.
tags: [charm]
notable: true
carry: pouch
equip: blood-charm
variables: {value: 70}
behaviours: [{id: leech, heals: 1}]

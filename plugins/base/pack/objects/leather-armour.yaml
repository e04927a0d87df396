name: Leather Armour
description: Takes 1 off every unmarked blow.
tags: [armour]
depths: [1, 5]
weight: 3
carry: slot
equip: body
variables: {value: 40}
behaviours: [{id: gear, armour: 1}]

name: Leather Armour
description: Takes 1 off every blow.
depths: [1, 5]
weight: 3
carry: slot
equip: body
behaviours: [{id: gear, armour: 1}]

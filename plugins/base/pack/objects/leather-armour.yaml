name: Leather Armour
description: Takes 1 off every blow.
tags: [armour]
depths: [1, 5]
weight: 3
carry: slot
equip: body
behaviours: [{id: gear, armour: 1}]

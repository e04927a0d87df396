name: Plate Armour
description: Takes 3 off every blow, but you are far easier to hit.
tags: [armour, metal]
depths: [6, 9]
weight: 2
carry: slot
equip: body
behaviours: [{id: gear, armour: 3, evasion: -4}]

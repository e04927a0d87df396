name: Plate Armour
description: Takes 3 off every unmarked blow, but adds 20% to a foe's chance to hit.
tags: [armour, metal]
depths: [7, 9]
weight: 2
carry: slot
equip: body
variables: {value: 70}
behaviours: [{id: gear, armour: 3, evasion: -4}]

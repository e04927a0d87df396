name: Shadow Cloak
description: Monsters are 60% less likely to notice you. Takes 10% off a foe's chance to hit.
tags: [armour]
depths: [2, 8]
weight: 1
carry: slot
equip: body
variables: {value: 55}
stealth: 60
behaviours: [{id: gear, evasion: 2}]

name: Buckler
description: Blocks every riposte, and every shot from the way that you face.
tags: [armour, metal]
depths: [2, 8]
weight: 2
carry: slot
equip: off-hand
variables: {value: 40}
behaviours: [parry]

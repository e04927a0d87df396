name: Thorn Mail
description: Takes 1 off every blow, and does 2 to whoever hurts you from the next tile.
tags: [armour, metal]
depths: [4, 9]
weight: 2
carry: slot
equip: body
behaviours: [{id: gear, armour: 1}, retort]

name: Thorn Mail
description: Takes 1 off every unmarked blow, and does 2 to whoever hurts you from the next tile.
tags: [armour, metal]
depths: [4, 9]
weight: 2
carry: slot
equip: body
variables: {value: 60}
behaviours: [{id: gear, armour: 1}, retort]

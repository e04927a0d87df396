name: Chain Mail
description: Takes 2 off every unmarked blow, but it jingles, so monsters are 50% more likely to notice you.
tags: [armour, metal]
depths: [5, 9]
weight: 2
carry: slot
equip: body
variables: {value: 60}
stealth: -50
behaviours: [{id: gear, armour: 2}]

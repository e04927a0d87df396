name: Axe
description: Adds 3 damage, and each blow carries on into every other foe round you.
tags: [weapon, metal]
depths: [4, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 60}
behaviours: [{id: gear, damage: 3}, sweep]

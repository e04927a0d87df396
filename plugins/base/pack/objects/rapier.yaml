name: Rapier
description: Adds 1 damage. A step straight toward a foe two tiles away also strikes it, for 3 more.
tags: [weapon, metal]
depths: [1, 7]
weight: 2
carry: slot
equip: weapon
variables: {value: 50}
behaviours: [{id: gear, damage: 1}, {id: lunge, bonus: 3}]

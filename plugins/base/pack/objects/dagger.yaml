name: Dagger
description: Adds 1 damage and rarely misses. Adds 4 more against a foe that is unhurt or faces another way.
tags: [weapon, metal]
depths: [1, 4]
weight: 2
carry: slot
equip: weapon
behaviours: [{id: gear, damage: 1, advantage: 3}, backstab]

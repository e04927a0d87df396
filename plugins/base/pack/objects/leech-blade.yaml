name: Leech Blade
description: Adds 3 damage, and 5% to your chance to hit. Each kill heals you by 2.
tags: [weapon, metal]
depths: [6, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 70}
behaviours: [{id: gear, damage: 3, advantage: 1}, leech]

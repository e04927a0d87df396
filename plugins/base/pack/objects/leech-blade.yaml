name: Leech Blade
description: Adds 3 damage, and each kill heals you by 2.
tags: [weapon, metal]
depths: [6, 9]
weight: 2
carry: slot
equip: weapon
behaviours: [{id: gear, damage: 3, advantage: 1}, leech]

name: Sword
description: Adds 2 damage to every blow, and hits more often.
tags: [weapon, metal]
carry: slot
equip: weapon
behaviours: [{id: gear, damage: 2, advantage: 1}]

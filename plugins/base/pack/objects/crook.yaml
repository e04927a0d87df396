name: Crook
description: Adds 1 damage. Half of its blows leave the foe harried, so that it takes 2 more from your friends.
tags: [weapon]
carry: slot
equip: weapon
variables: {value: 40}
behaviours: [{id: gear, damage: 1}, {id: coating, status: harried, chance: 50}]

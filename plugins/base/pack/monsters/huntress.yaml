name: Huntress
description: Frail in a fair fight, and deadly to whatever has not seen her. Creep up on sleepers, and slip away from the rest to strike again.
tags: [humanoid]
health: 32
strength: 5
speed: 9
stealth: 40
verbs: [stabs, cuts, knifes]
inventory: [dagger, smoke-bomb]
abilities: [vanish, pounce]

name: Rat King
description: Calls his rats, and when he is losing sweeps all round him. He has the Great Key.
tags: [beast, boss]
health: 56
strength: [8, 9]
speed: 8
verbs: [clubs, bites]
strategy:
  id: phases
  cry: The Rat King throws off his cape!
  first: {id: summoner, minions: [rat], at_once: 3, total: 6, rest: 2, then: {id: chase, range: 2048}}
  then: {id: wind-up, shape: ring, damage: [7, 10], rest: 3, burst: slash}
immune: [charmed]
inventory: [great-key]
drops: [health-potion]

name: Vampire
description: Heals by half the harm that it does. Unless fire kills it, it scatters into bats, once.
tags: [undead, humanoid]
depths: [7, 9]
weight: 3
health: [21, 24]
strength: [9, 11]
speed: [9, 11]
strategy: chase
behaviours: [scatter, {id: drain, percent: 50}]
immune: [poison]
verbs: [bites]
drops: [{id: coins, amount: [25, 45]}]

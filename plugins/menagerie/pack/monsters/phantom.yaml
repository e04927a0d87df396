name: Phantom
description: It cannot be seen, but for three turns after it strikes or is struck.
tags: [undead, spirit]
depths: [4, 8]
weight: 3
health: [10, 13]
strength: [6, 8]
speed: [7, 9]
body: flier
strategy: {id: skirmish, steps: 4, then: {id: chase, range: 7}}
behaviours: [phantom]
immune: [poison]
verbs: [claws, rakes]
drops: [second-sight]
drop_chance: 25

name: Creeping Statue
description: Stone while you face it. Twice as fast as you when you do not.
depths: [3, 9]
weight: 3
health: [14, 18]
strength: [6, 8]
speed: [4, 6]
pace: 200
immune: [poison]
verbs: [claws, clutches]
strategy: unwatched

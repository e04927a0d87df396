name: Long Worm
description: Kill its head, and all of it dies. Cut it in the middle, and the other half grows a head.
tags: [worm]
depths: [4, 7]
weight: 3
health: [20, 24]
strength: [8, 9]
speed: [4, 5]
strategy: {id: chase, range: 8}
behaviours: [worm-head]
immune: [charmed]
verbs: [bites, gnaws]
drops: [coins]

name: Dizzy Moth
description: The dust of its wings may confuse you.
tags: [insect]
depths: [2, 5]
weight: 3
health: [5, 7]
strength: [3, 4]
speed: [7, 9]
body: flier
strategy: {id: chase, range: 7, aggression: 75}
behaviours: [{id: venom, status: confused, chance: 40, turns: 4}]
immune: [confused]
verbs: [buffets, dusts]
drops: [scroll-of-confusion]
drop_chance: 15

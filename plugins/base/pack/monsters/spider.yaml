name: Spider
description: Bites, and runs once it is badly hurt.
advice: Corner it, or let it go and deal with the rest.
tags: [insect]
depths: [1, 3]
weight: 8
health: [10, 13]
strength: 3
speed: 7
verbs: [bites, pounces on]
strategy: {id: coward, range: 8, flees_at: 35}
drops: [antidote]
drop_chance: 10
senses: {sleeps: 15}

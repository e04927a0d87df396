name: Spider
description: Quick to bite, and quick to run.
tags: [insect]
depths: [1, 3]
weight: 10
health: [6, 9]
strength: [3, 4]
speed: [5, 7]
verbs: [bites, pounces on]
strategy: {id: coward, range: 8, flees_at: 35}
drops: [antidote]
drop_chance: 10
senses: {sleeps: 40}

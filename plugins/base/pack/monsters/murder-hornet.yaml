name: Murder Hornet
description: Frail, but faster than you. It stings, darts back, and flies over traps.
tags: [insect]
depths: [4, 6]
weight: 7
health: [6, 10]
strength: [7, 9]
speed: [11, 14]
pace: 150
verbs: [stings, jabs]
strategy: {id: skirmish, then: {id: chase, range: 7, aggression: 85}}
body: flier
senses: {hearing: 50}

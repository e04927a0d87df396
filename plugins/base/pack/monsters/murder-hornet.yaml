name: Murder Hornet
description: Stings and darts back, half as fast again as you, and flies over traps.
advice: "Stand your ground and let it come: it is frail."
tags: [insect]
depths: [4, 6]
regions: [warrens]
weight: 7
health: [8, 11]
strength: 4
speed: 10
pace: 150
verbs: [stings, jabs]
strategy: {id: skirmish, then: {id: chase, range: 7, aggression: 85}}
body: flier
senses: {hearing: 50}

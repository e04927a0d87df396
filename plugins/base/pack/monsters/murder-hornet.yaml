name: Murder Hornet
description: Frail, but faster than you, and it flies over spikes.
depths: [2, 3]
weight: 8
health: [5, 8]
strength: [3, 5]
speed: [9, 12]
pace: 150
body: flier
verbs: [stings, jabs]
strategy: {id: chase, range: 7, aggression: 75}

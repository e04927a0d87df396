name: Pink Slime
description: Slow, soft and very keen.
tags: [ooze]
depths: [1, 2]
weight: 14
health: [4, 7]
strength: [2, 3]
speed: [1, 3]
pace: 75
verbs: [slimes, splats]
strategy: {id: chase, range: 8}
senses: {sight: 5, sleeps: 30}

name: Pink Slime
description: Oozes after you, and loses one turn in four.
advice: Let it come to you, so that you strike first.
tags: [ooze]
depths: [1, 2]
weight: 8
health: [8, 12]
strength: [2, 3]
speed: 4
pace: 75
verbs: [slimes, splats]
strategy: {id: chase, range: 8}
senses: {sight: 6, sleeps: 10}

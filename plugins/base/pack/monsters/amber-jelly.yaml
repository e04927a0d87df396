name: Amber Jelly
description: Splits in two when it is hurt, sharing its health.
advice: Burn it, or fight it where it has no room to split.
tags: [ooze]
depths: [4, 6]
regions: [warrens]
weight: 7
health: [31, 36]
strength: 4
speed: 4
pace: 75
verbs: [engulfs, smears]
strategy: {id: chase, range: 8}
behaviours: [split]
senses: {sight: 6, sleeps: 10}

name: Amber Jelly
description: Splits in two when it is hurt, unless by fire. Fight it where it has no room.
tags: [ooze]
depths: [4, 6]
weight: 7
health: [28, 32]
strength: [7, 8]
speed: [4, 5]
pace: 75
verbs: [engulfs, smears]
strategy: {id: chase, range: 8}
behaviours: [split]
senses: {sight: 5, sleeps: 20}

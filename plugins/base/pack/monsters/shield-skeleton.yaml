name: Shield Skeleton
description: Slow, but its shield takes 3 off every blow from the front.
advice: Step round to its side, or use a spell.
tags: [undead]
depths: [7, 9]
weight: 7
health: [24, 29]
strength: [7, 8]
speed: 6
pace: 60
verbs: [bashes, hacks]
strategy: chase
behaviours: [shield]
immune: [poison]
senses: {sleeps: 15, memory: 20}

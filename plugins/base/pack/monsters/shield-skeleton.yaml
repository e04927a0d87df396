name: Shield Skeleton
description: Slow, but its shield takes 3 off every blow from the front.
advice: Step round to its side, or use a spell.
tags: [undead]
depths: [7, 9]
weight: 9
health: [20, 24]
strength: [8, 9]
speed: 6
pace: 60
verbs: [bashes, hacks]
strategy: chase
behaviours: [shield]
immune: [poison]
senses: {sleeps: 15, memory: 20}

name: Shield Skeleton
description: Its shield takes 3 off every blow from the front. It is slow to turn, and no use against spells.
tags: [undead]
depths: [7, 9]
weight: 9
health: [18, 23]
strength: [10, 12]
speed: [7, 9]
pace: 60
verbs: [bashes, hacks]
strategy: chase
behaviours: [shield]
immune: [poison]
senses: {sleeps: 40, memory: 20}

name: Spiderling
description: Quick, and bites harder for each friend beside you.
advice: Put a wall at your back, or strike them all at once.
tags: [insect]
health: [4, 5]
strength: 4
speed: 10
pace: 125
verbs: [nips]
strategy: chase
behaviours: [gang-up]
immune: [pinned]
senses: {}

name: Giant Toad
description: Leaves you alone if you leave it alone. Its blows knock you back.
tags: [beast]
depths: [1, 3]
weight: 5
health: [16, 22]
strength: [6, 8]
speed: [2, 4]
verbs: [slams, squashes]
strategy: calm
behaviours: [knockback]
drops: [heart]
drop_chance: 50
senses: {sleeps: 50, searches: false}
body: swimmer

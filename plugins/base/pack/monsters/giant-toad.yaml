name: Giant Toad
description: Leaves you alone until it is hurt, and then its blows may knock you back.
advice: Let it be, or fight it with a wall at your back.
tags: [beast]
depths: [1, 3]
weight: 5
health: [19, 23]
strength: 4
speed: 4
verbs: [slams, squashes]
strategy: calm
behaviours: [knockback]
drops: [heart]
drop_chance: 50
senses: {sleeps: 20, searches: false}
body: swimmer

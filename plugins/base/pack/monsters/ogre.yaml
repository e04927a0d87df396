name: Ogre
description: Raises its club over your tile, and brings it down a turn later. Step aside.
tags: [humanoid]
depths: [3, 4]
weight: 6
health: [20, 25]
strength: [4, 5]
speed: [3, 4]
verbs: [shoves, elbows]
strategy: {id: wind-up, damage: [9, 13]}
drops: [health-potion, hammer]
drop_chance: 35
senses: {sight: 6, sleeps: 70}

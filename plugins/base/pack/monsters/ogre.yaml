name: Ogre
description: Raises its club over your tile, and a turn later brings it down for 9 to 12.
advice: Step off the mark, and strike while it recovers.
tags: [humanoid]
depths: [3, 5]
weight: 6
health: [22, 26]
strength: [3, 4]
speed: 4
verbs: [shoves, elbows]
strategy: {id: wind-up, damage: [9, 12]}
drops: [health-potion, hammer]
drop_chance: 35
senses: {sight: 6, sleeps: 30}

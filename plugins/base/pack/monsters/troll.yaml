name: Troll
description: Its wounds close as you watch, unless it is burning.
tags: [humanoid]
depths: [5, 7]
weight: 5
health: [30, 35]
strength: [10, 12]
speed: [6, 8]
verbs: [mauls, claws]
strategy: {id: chase, range: 8}
behaviours: [{id: regenerate, unless: burning}]
drops: [troll-draught]
drop_chance: 40
senses: {sight: 6, sleeps: 60, memory: 16}

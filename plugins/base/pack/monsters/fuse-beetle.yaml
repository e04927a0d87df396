name: Fuse Beetle
description: Walks up to you, and blows up two turns later. Kill it, run, or let it take its friends along.
tags: [insect]
depths: [2, 6]
weight: 4
health: [7, 9]
strength: 2
speed: [3, 4]
strategy: {id: bomb, then: {id: chase, range: 7}}
drops: [grenade]
drop_chance: 15
senses: {sight: 7, sleeps: 40}

name: Fuse Beetle
description: Walks up to you, and two turns later blows up for 7 to 10.
advice: Take two steps away, and let it catch its friends.
tags: [insect]
depths: [1, 6]
weight: 5
health: [14, 17]
strength: 2
speed: 4
strategy: {id: bomb, damage: [7, 10], then: {id: chase, range: 7}}
drops: [grenade]
drop_chance: 15
senses: {sight: 7, sleeps: 10}

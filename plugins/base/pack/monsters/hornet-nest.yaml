name: Hornet Nest
description: Sends out hornets for as long as it can see you.
tags: [insect]
depths: [5, 6]
weight: 3
health: [12, 15]
strength: 1
speed: 1
strategy: {id: summoner, minions: [murder-hornet], total: 3, rest: 4}
drops: [haste-potion]
drop_chance: 40

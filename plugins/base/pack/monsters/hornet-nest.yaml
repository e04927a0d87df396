name: Hornet Nest
description: Sends out up to three hornets, while it can see you.
advice: Break it quickly, or keep out of its sight.
tags: [insect]
depths: [5, 6]
regions: [warrens]
weight: 3
health: [17, 21]
strength: 1
speed: 0
strategy: {id: summoner, minions: [murder-hornet], total: 3, rest: 4}
drops: [haste-potion]
drop_chance: 40

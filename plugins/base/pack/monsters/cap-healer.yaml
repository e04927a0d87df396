name: Cap Healer
description: Keeps behind a brute, and heals it by 4 to 6.
advice: Kill it first, while its Tusker is charging past.
tags: [fungus]
depths: [4, 6]
regions: [warrens]
weight: 4
health: [14, 18]
strength: 4
speed: 6
verbs: [bops]
strategy: healer
behaviours: [{id: company, brings: [tusker]}]
drops: [health-potion]
drop_chance: 30
senses: {}

name: Cap Healer
description: Hides behind its friends and heals them. Deal with it first.
depths: [4, 6]
weight: 4
health: [9, 12]
strength: [2, 3]
speed: [4, 6]
verbs: [bops]
strategy: healer
behaviours: [{id: company, brings: [snake]}]
drops: [health-potion]
drop_chance: 30

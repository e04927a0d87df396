name: Cap Healer
description: Hides behind its friends and heals them. Deal with it first.
tags: [fungus]
depths: [4, 6]
weight: 4
health: [11, 15]
strength: [5, 6]
speed: [6, 8]
verbs: [bops]
strategy: healer
behaviours: [{id: company, brings: [snake]}]
drops: [health-potion]
drop_chance: 30
senses: {sleeps: 30}

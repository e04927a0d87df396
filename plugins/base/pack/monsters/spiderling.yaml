name: Spiderling
description: Tiny and quick. Each of its kin round you makes its bite worse.
health: [3, 4]
strength: 3
speed: [8, 9]
pace: 125
verbs: [nips]
strategy: chase
behaviours: [gang-up]
immune: [pinned]

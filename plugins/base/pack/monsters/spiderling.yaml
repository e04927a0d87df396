name: Spiderling
description: Tiny and quick. Each of its kin round you makes its bite worse.
tags: [insect]
health: [4, 5]
strength: 6
speed: [10, 11]
pace: 125
verbs: [nips]
strategy: chase
behaviours: [gang-up]
immune: [pinned]
senses: {}

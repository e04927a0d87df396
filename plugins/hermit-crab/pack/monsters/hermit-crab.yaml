name: Hermit Crab
description: Hides for two turns when hurt. Fight something else meanwhile, or use fire.
depths: [1, 5]
weight: 5
health: [8, 11]
strength: [4, 5]
speed: [3, 5]
verbs: [pinches, nips]
strategy: {id: chase, range: 7}
behaviours: [shell]

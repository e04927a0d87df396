name: Hermit Crab
description: Hides for two turns when hurt. No blow lands on it then, but bolts and blasts wear its shell away.
depths: [1, 5]
weight: 5
health: [8, 11]
strength: [4, 5]
speed: [3, 5]
verbs: [pinches, nips]
strategy: {id: chase, range: 7}
behaviours: [shell]
variables: {shell: 6}

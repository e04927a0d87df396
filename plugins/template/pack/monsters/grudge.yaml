name: Grudge
description: Small, cross and keeping score.
depths: [1, 3]
weight: 8
health: [10, 14]
strength: 2
speed: [3, 5]
verbs: [butts, kicks]
strategy: {id: chase, range: 8}
behaviours: [{id: holds-grudge, limit: 3}]

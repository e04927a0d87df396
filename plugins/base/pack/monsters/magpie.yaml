name: Magpie
description: Snatches something from your bag and flies off. It drops it when it dies.
depths: [2, 5]
weight: 3
health: [5, 7]
strength: 2
speed: [6, 8]
verbs: [pecks]
strategy: {id: thief, then: {id: chase, range: 7}}
body: flier

name: Magpie
description: Snatches something from your bag and flies off. It drops it when it dies.
tags: [beast]
depths: [2, 5]
weight: 3
health: [5, 7]
strength: 3
speed: [7, 9]
verbs: [pecks]
strategy: {id: thief, then: {id: chase, range: 7}}
body: flier
senses: {sleeps: 20}

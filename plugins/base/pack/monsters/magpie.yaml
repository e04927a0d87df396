name: Magpie
description: Snatches something from your bag, and flies off.
advice: "Strike first, or shoot it down: it drops what it took."
tags: [beast]
depths: [2, 5]
regions: [cellars, warrens]
weight: 3
health: [6, 8]
strength: 2
speed: 8
verbs: [pecks]
strategy: {id: thief, then: {id: chase, range: 7}}
body: flier
senses: {sleeps: 10}

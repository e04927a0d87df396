name: Snake
description: Hunts you down, and its bite may poison.
tags: [beast]
depths: [3, 5]
weight: 9
health: [10, 14]
strength: [5, 7]
speed: [6, 9]
verbs: [bites, strikes at]
strategy: chase
behaviours: [{id: venom, chance: 25, turns: 3}]
senses: {hearing: 50, sleeps: 50}
body: swimmer

name: Snake
description: Follows you through deep water, and its bite may poison.
advice: Meet it on dry ground, and strike first.
tags: [beast]
depths: [3, 5]
regions: [cellars, warrens]
weight: 9
health: [14, 18]
strength: 4
speed: 8
verbs: [bites, strikes at]
strategy: chase
behaviours: [{id: venom, chance: 25, turns: 3}]
senses: {hearing: 50, sleeps: 20}
body: swimmer

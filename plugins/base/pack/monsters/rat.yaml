name: Rat
description: Hunts in threes, and bites harder with friends round you. It will not follow into a corridor.
tags: [beast]
depths: [1, 3]
weight: 6
health: [3, 5]
strength: 3
speed: [5, 7]
verbs: [bites, gnaws at]
strategy: pack
behaviours: [gang-up, {id: company, brings: [rat, rat]}]
senses: {sleeps: 40}

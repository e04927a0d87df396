name: Hydra
description: Bites once with each head. A sword or an axe cuts one off, and two grow back unless it is burning.
depths: [5, 8]
weight: 4
tags: [beast]
health: [34, 42]
strength: 6
speed: 4
verbs: [bites]
variables: {heads: 3}
strategy: chase
behaviours: [hydra]

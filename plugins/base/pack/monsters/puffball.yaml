name: Puffball
description: Sits there. When it dies, it fills the air round it with poison, so burst it from afar.
tags: [fungus]
depths: [4, 6]
weight: 4
health: 3
strength: 1
speed: 1
behaviours: [{id: burst, leaves: {terrain: gas, lasts: [3, 4]}}]
immune: [poison]

name: Puffball
description: Sits there, and fills the air round it with poison when it dies.
advice: Burst it from afar, when a foe is beside it.
tags: [fungus]
depths: [4, 6]
regions: [warrens]
weight: 4
health: 3
strength: 1
speed: 0
behaviours: [{id: burst, leaves: {terrain: gas, lasts: [3, 4]}}]
immune: [poison]

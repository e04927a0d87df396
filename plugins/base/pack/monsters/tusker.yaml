name: Tusker
description: Charges down a marked line for 10 to 14, and flies into a rage when badly hurt.
advice: Step off the line, and keep your hardest blow for last.
tags: [beast]
depths: [4, 6]
regions: [warrens]
weight: 6
health: [27, 32]
strength: 4
speed: 6
verbs: [gores, tramples]
strategy: {id: wind-up, shape: charge, reach: 6, damage: [10, 14], rest: 3}
behaviours: [{id: temper, below: 40}]
senses: {sleeps: 15}

name: Tusker
description: Lowers its head, and then charges down the marked line. Step off it. Badly hurt, it flies into a rage.
tags: [beast]
depths: [4, 6]
weight: 6
health: [22, 28]
strength: [8, 9]
speed: [6, 8]
verbs: [gores, tramples]
strategy: {id: wind-up, shape: charge, reach: 6, damage: [9, 13], rest: 3}
behaviours: [{id: temper, below: 40}]
senses: {sleeps: 40}

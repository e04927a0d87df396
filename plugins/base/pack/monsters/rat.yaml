name: Rat
description: Hunts in threes, and bites harder for each friend beside you.
advice: Fight from a doorway or a corridor, or strike them all at once.
tags: [beast]
depths: [1, 3]
weight: 6
health: [4, 6]
strength: 2
speed: 6
verbs: [bites, gnaws at]
strategy: pack
behaviours: [gang-up, {id: company, brings: [rat, rat]}]
senses: {sleeps: 15}

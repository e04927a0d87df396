name: Banshee
description: Her wail drives the dead into a rage, and her stare saps your strength.
tags: [undead, spirit]
depths: [7, 9]
weight: 5
health: [16, 20]
strength: [7, 8]
speed: [10, 12]
verbs: [chills]
strategy: {id: rally, then: {id: hex, status: weakened, rest: 14}}
body: flier
immune: [poison]
senses: {sleeps: 10}

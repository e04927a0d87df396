name: Vampire Bat
description: Eight turns after a vampire scatters, the bats that are left become that vampire again.
tags: [undead]
health: 4
strength: [4, 5]
speed: [8, 9]
body: flier
strategy: {id: chase, aggression: 70}
behaviours: [gather]
immune: [poison]
verbs: [nips, bites]

name: Acid Blob
description: It may corrode a metal weapon that strikes it, and metal armour that it strikes, down to -2.
tags: [ooze]
depths: [2, 6]
weight: 3
health: [9, 12]
strength: [3, 4]
speed: [1, 2]
pace: 50
strategy: {id: chase, range: 5}
damage_kind: acid
behaviours: [acid]
immune: [acid]
verbs: [splashes, scalds]
drops: [coins]
drop_chance: 50

name: Rock Lurker
description: A boulder, until you come within two steps.
depths: [5, 8]
weight: 5
health: [18, 22]
strength: [7, 8]
speed: [4, 5]
verbs: [crunches, rakes]
strategy: {id: ambush, cry: The boulder has claws!}
behaviours: [{id: shield, armour: 1, front_only: false}]

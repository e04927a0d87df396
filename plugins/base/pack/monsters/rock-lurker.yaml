name: Rock Lurker
description: A boulder, until you come within two steps.
tags: [construct]
depths: [5, 8]
weight: 5
health: [22, 28]
strength: [10, 11]
speed: [6, 7]
verbs: [crunches, rakes]
strategy: {id: ambush, cry: The boulder has claws!}
behaviours: [{id: shield, armour: 1, front_only: false}]

name: Rock Lurker
description: Passes for a boulder until you are two steps away, and takes 1 less from every blow.
advice: Give lone boulders room, or try them from afar.
tags: [construct]
depths: [5, 8]
regions: [warrens, crypt]
weight: 5
health: [27, 32]
strength: 6
speed: 5
verbs: [crunches, rakes]
strategy: {id: ambush, cry: The boulder has claws!}
behaviours: [{id: shield, armour: 1, front_only: false}]

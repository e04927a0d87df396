name: Caltrops
description: They hurt and pin the first who walks on them.
tags: [trap]
verbs: [pierce]
behaviours: [{id: hazard, damage: [3, 5], status: pinned, once: true}]

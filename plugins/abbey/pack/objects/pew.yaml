name: Pew
description: Soft as cake. A blow would break it.
behaviours: [{id: decor, solid: true, breaks: true, chance: 15, one_of: [alms]}]

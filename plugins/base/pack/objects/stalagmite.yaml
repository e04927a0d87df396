name: Stalagmite
description: It has been growing since before the kingdom.
behaviours: [{id: decor, solid: true}]

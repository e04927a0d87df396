name: Smoke
description: Nobody can see through it, until it clears.
behaviours: [{id: hazard, lasts: [8, 12], airborne: true, opaque: true}]

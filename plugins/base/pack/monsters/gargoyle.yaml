name: Gargoyle
description: Passes for a statue, and at half health turns to stone and mends.
advice: Stone is no help against spells and blasts, so save one to finish it.
tags: [construct]
depths: [7, 9]
weight: 6
health: [31, 36]
strength: [7, 8]
speed: 7
verbs: [rakes, batters]
strategy: {id: ambush, disguise: statue, range: 3, cry: The statue spreads its wings!}
body: flier
behaviours: [{id: temper, status: stone-form, pose: stone}]
immune: [poison]

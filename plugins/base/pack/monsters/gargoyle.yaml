name: Gargoyle
description: When it is badly hurt, it turns to stone and mends. Spells and blasts still get through.
tags: [construct]
depths: [7, 9]
weight: 6
health: [28, 32]
strength: [10, 12]
speed: [7, 9]
verbs: [rakes, batters]
strategy: {id: ambush, disguise: statue, range: 3, cry: The statue spreads its wings!}
body: flier
behaviours: [{id: temper, status: petrified, pose: stone}]
immune: [poison]

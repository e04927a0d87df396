name: Moth
description: It eats the exhibits.
was: [miller]
sprite: tag
depths: [2, 4]
weight: 7
behaviours: [{id: venom, status: dusty, chance: 100, turns: 3}, knockback]
z: 8
facing: west
light: {radius: 2, colour: "#ffd45e"}
immune: [poison]
verbs: [dusts]
health: [3, 5]
strength: [1, 2]
speed: [4, 5]
pace: [90, 110]
strategy: {id: chase, range: 6}
side: wild
body: flier
damage_kind: dust
statuses: [dusty]
inventory: [token]
drops: [token, lantern]
drop_chance: 50

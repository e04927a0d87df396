name: Hedge Witch
description: Weak with a blade, so she makes the floor fight for her. Snare foes in briars and set them alight, but mind where the fire will run.
tags: [humanoid]
health: 33
strength: 4
speed: 9
verbs: [raps, swats, cracks]
inventory: [rowan-staff, frost-scroll, oil-flask]
abilities: [sow-briars, kindle]

name: Necromancer
description: Raises what you have killed, and throws shadows from behind it.
tags: [undead, humanoid]
depths: [7, 9]
weight: 5
health: [16, 20]
strength: [8, 9]
speed: [7, 9]
verbs: [blasts]
strategy: {id: necromancer, then: {id: archer, missile: shadow-bolt, reload: 2}}
behaviours: [{id: company, brings: [shield-skeleton]}]
drops: [frost-scroll, storm-scroll, charm-scroll]
drop_chance: 40
senses: {sleeps: 20}

name: Necromancer
description: Raises what you have killed, and throws shadows from behind a shield.
advice: Go round its skeleton, and kill it first.
tags: [undead, humanoid]
depths: [7, 9]
weight: 5
health: [19, 24]
strength: [6, 7]
speed: 7
verbs: [blasts]
strategy: {id: necromancer, then: {id: archer, missile: shadow-bolt, reload: 2}}
behaviours: [{id: company, brings: [shield-skeleton]}]
drops: [frost-scroll, storm-scroll, charm-scroll]
drop_chance: 40
senses: {sleeps: 10}

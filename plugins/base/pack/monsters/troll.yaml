name: Troll
description: Regains 1 health every turn, unless it is burning.
advice: Set it alight, or finish it without a pause.
tags: [humanoid]
depths: [5, 7]
regions: [warrens, crypt]
weight: 5
health: [34, 39]
strength: 6
speed: 5
verbs: [mauls, claws]
strategy: {id: chase, range: 8}
behaviours: [{id: regenerate, unless: burning}]
drops: [troll-draught]
drop_chance: 40
senses: {sight: 6, sleeps: 30, memory: 16}

name: NAME
description: Shoots from afar, and backs away while it reloads.
advice: Rush it between shots, or wait for it round a corner.
sprite: base:goblin-archer
tags: [humanoid]
depths: [2, 3]
weight: 6
health: [10, 12]
# A shot is an ordinary blow, so its damage comes from strength.
strength: 4
speed: 6
verbs: [shoots]
# It shoots from up to `range` tiles, and backs off to `keeps` for `reload` turns.
strategy: {id: base:archer, range: 5, keeps: 3, reload: 2, missile: base:arrow}
senses: {sight: 7, sleeps: 10}
drops: [base:coins]
drop_chance: 40

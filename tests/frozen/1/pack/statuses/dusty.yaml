name: Dusty
description: Too stiff to step.
sprite: tag
colour: "#9492ab"
duration: [2, 3]
stacking: intensify
damage: 0
kind: dust
pins: true
strength: -1
speed: -1
pace: 10
behaviours: [knockback]

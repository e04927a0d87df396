name: Poison Gas
was: poison-cloud
description: It creeps along the floor, and soon thins.
layer: air
sprite: poison-cloud
colour: "#a4e05c"
kind: poison
status: poison
airborne: true
lasts: [7, 9]
spreads: 4
reacts:
  - {to: [fire, blast, lightning], becomes: fire, conducts: 16, damage: [3, 6], show: blast, noise: 16, say: The gas explodes!}

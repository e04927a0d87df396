description: A grenade takes part by its kind of damage.
seeds: [1, 2, 3, 4]
inventory: [grenade]
layout:
  - "#########"
  - "#@...._b#"
  - "#########"
legend:
  "_": {terrain: ice}
  b: [{terrain: chasm}, {terrain: bridge}]
moves: use:1:6,1
expect:
  terrain: [{kind: water, at: [6, 1]}, {kind: chasm, at: [7, 1]}]

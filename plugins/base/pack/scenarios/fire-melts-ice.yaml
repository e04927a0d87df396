description: It becomes what it covered, or else water.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "######"
  - "#@._i#"
  - "######"
legend:
  "_": {terrain: ice}
  i: [{terrain: deep-water}, {terrain: ice}]
moves: use:1:4,1
expect:
  terrain: [{kind: water, at: [3, 1]}, {kind: deep-water, at: [4, 1]}]

description: It is two steps away.
seeds: [1, 2, 3, 4]
layout:
  - "#####"
  - "#@#t#"
  - "#####"
legend:
  t: troll
moves: wait*10
expect:
  things: [{kind: troll, awareness: wandering}]

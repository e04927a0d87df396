description: A walker does not come across, even with no way round.
seeds: [1, 2, 3, 4, 5, 6]
layout:
  - "######"
  - "#@c.t#"
  - "######"
legend:
  c: pit
  t: troll
moves: wait*6
expect:
  things: [{kind: troll, at: [3, 1]}]

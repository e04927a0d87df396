description: It passes for its hint.
layout:
  - "#####"
  - "#@.t#"
  - "#####"
legend:
  t: ID
moves: wait
expect:
  things: [{kind: ID, disguised: true}]

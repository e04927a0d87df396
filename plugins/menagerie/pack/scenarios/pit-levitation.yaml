description: She floats out over it, loses what she drops, and falls when the potion ends.
below: [brood-nest]
inventory: [levitation-potion, dagger]
layout:
  - "######"
  - "#@ccc#"
  - "######"
legend:
  c: pit
moves: use:1 e*2 drop:2 reload wait*8
expect:
  depth: 2
  events:
    - {type: say, text: Dagger falls}
    - {type: say, text: Princess falls, turn: 12, count: 1}

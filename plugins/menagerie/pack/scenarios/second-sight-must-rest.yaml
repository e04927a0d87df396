description: She learns it from the floor, senses a phantom through rock, and cannot do it again at once.
layout:
  - "######"
  - "#@i#P#"
  - "######"
legend:
  i: second-sight
  P: phantom
moves: e ability:3 wait reload ability:3
expect:
  turn: 3
  hero: {abilities: [charge, whirl, second-sight], inventory: []}
  things:
    - {kind: second-sight, carried: true, cooldown: 39}
  events:
    - {text: One creature stirs, count: 1}
    - {text: needs 39 more turns}

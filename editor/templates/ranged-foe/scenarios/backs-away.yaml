description: After a shot, it steps away from her.
seeds: [1, 2, 3]
layout:
  - "########"
  - "#@.f...#"
  - "########"
legend:
  f: {id: ID, with: {awareness: hunting}}
moves: wait*3
expect:
  things: [{kind: ID, at: [4, 1]}]

description: One blow ends all of it, and there is one pile of coins.
seeds: [1, 2, 3]
layout:
  - "########"
  - "#@W....#"
  - "########"
legend:
  W: {id: long-worm, length: 4}
hero: {id: princess, with: {health: 500, strength: 1000, speed: 1000}}
moves: e
expect:
  things:
    - {kind: worm-segment, dead: true, count: 4}
    - {kind: coins, count: 1}

description: The blow that kills it costs her too.
seeds: [1, 2, 3]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: acid-blob, with: {health: 1, strength: 0, pace: 0}, chance: 100}
hero: {id: princess, with: {health: 500, strength: 1000, speed: 1000}}
inventory: [sword]
moves: e
expect:
  things:
    - {kind: acid-blob, dead: true}
    - {kind: sword, carried: true, variables: {enchantment: -1}}

description: A sword is no bolt.
seeds: [1, 2, 3, 4]
layout:
  - "####"
  - "#@T#"
  - "####"
legend:
  T: {id: mirror-totem, with: {health: 1}}
inventory: [sword]
moves: e
expect:
  hero: {health: 30}
  things:
    - {kind: mirror-totem, dead: true}

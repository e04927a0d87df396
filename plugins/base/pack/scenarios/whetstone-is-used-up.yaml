hero: princess
inventory: [sword, whetstone]
layout:
  - "####"
  - "#@.#"
  - "####"
moves: use:2 choose:1
expect:
  hero: {inventory: [sword]}
  things: [{kind: sword, carried: true, variables: {enchantment: 1}}]

description: Leaving the question costs nothing. Answering spends the scroll, on that item alone.
layout:
  - "####"
  - "#@.#"
  - "####"
inventory: [sword, health-potion, leather-armour, scroll-of-enchanting]
moves: use:4 dismiss use:4 reload choose:2
expect:
  turn: 1
  hero: {inventory: [sword, health-potion, leather-armour]}
  things:
    - {kind: sword, carried: true, variables: {enchantment: 0}}
    - {kind: leather-armour, carried: true, variables: {enchantment: 1}}

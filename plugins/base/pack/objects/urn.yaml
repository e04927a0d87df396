name: Urn
description: It would break easily. One in five holds something.
behaviours:
  - id: decor
    solid: true
    breaks: true
    chance: 20
    one_of: [health-potion, lore-scroll, {id: coins, amount: [4, 8]}]

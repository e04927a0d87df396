name: Barrel
description: It would break easily. One in five holds something.
behaviours:
  - id: decor
    solid: true
    breaks: true
    chance: 20
    one_of: [health-potion, oil-flask, {id: coins, amount: [3, 6]}]
reacts: [{to: fire, damage: 1}]

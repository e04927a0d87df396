name: Barrel
description: It would break easily, and may hold something.
behaviours:
  - id: decor
    solid: true
    breaks: true
    chance: 10
    one_of: [health-potion, antidote, grenade]
reacts: [{to: fire, damage: 1}]

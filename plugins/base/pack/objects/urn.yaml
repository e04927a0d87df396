name: Urn
description: It would break easily, and may hold something.
behaviours:
  - id: decor
    solid: true
    breaks: true
    chance: 10
    one_of: [health-potion, antidote, fire-scroll]

name: Sarcophagus
description: Its lid is loose. The dead were buried with their goods, and not all of them rest.
behaviours:
  - id: decor
    solid: true
    breaks: true
    chance: 50
    one_of: [health-potion, stone-potion, frost-scroll, shield-skeleton]

name: Chest
description: Takes a key.
behaviours:
  - id: chest
    one_of: [heart, gauntlet, feather, fire-scroll, frost-scroll, grenade, rage-potion, leather-armour, buckler]

name: Chest
description: Takes a key.
behaviours:
  - id: chest
    one_of: [gauntlet, feather, heart, fire-scroll, grenade]

name: Chest
description: Takes a key.
behaviours:
  - id: chest
    one_of: [heart, whetstone, {id: coins, amount: [25, 40]}, fire-scroll, sleep-scroll, grenade, rapier, leather-armour, buckler]

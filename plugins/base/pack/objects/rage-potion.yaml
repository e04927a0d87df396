name: Rage Potion
description: You have 5 more strength, for fourteen turns.
tags: [potion]
depths: [1, 99]
weight: 4
carry: slot
behaviours:
  - {id: draught, status: enraged}

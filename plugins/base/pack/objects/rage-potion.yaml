name: Rage Potion
description: You have 5 more strength and 1 less speed, for fourteen turns.
tags: [potion]
depths: [1, 99]
weight: 4
carry: slot
unknown_as: potion-look
variables: {value: 20}
behaviours:
  - {id: draught, status: enraged}

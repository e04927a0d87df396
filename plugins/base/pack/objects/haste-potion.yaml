name: Haste Potion
description: You act twice as often, for eight turns.
tags: [potion]
depths: [2, 99]
weight: 4
carry: slot
behaviours:
  - {id: draught, status: hasted}

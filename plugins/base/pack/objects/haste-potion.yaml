name: Haste Potion
description: You act twice as often, for eight turns.
tags: [potion]
depths: [1, 99]
weight: 4
carry: slot
unknown_as: potion-look
variables: {value: 25}
behaviours:
  - {id: draught, status: hasted}

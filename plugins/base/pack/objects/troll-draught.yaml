name: Troll Draught
description: You regain 1 health a turn, for twenty-two turns.
tags: [potion]
depths: [3, 99]
weight: 4
carry: slot
unknown_as: potion-look
variables: {value: 25}
behaviours:
  - {id: draught, status: regenerating}

name: Troll Draught
description: You regain 1 health a turn, for twenty-two turns.
tags: [potion]
depths: [4, 99]
weight: 4
carry: slot
behaviours:
  - {id: draught, status: regenerating}

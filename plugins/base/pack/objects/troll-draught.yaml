name: Troll Draught
description: You regain 1 health a turn, for twenty-two turns.
depths: [4, 99]
weight: 4
carry: slot
behaviours:
  - {id: draught, status: regenerating}

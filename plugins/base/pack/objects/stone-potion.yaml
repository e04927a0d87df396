name: Stone Potion
description: You take 3 less from every blow, for fourteen turns.
tags: [potion]
depths: [3, 99]
weight: 4
carry: slot
behaviours:
  - {id: draught, status: stoneskin}

name: Stone Potion
description: You take 3 less from every unmarked blow, for fourteen turns.
tags: [potion]
depths: [2, 99]
weight: 4
carry: slot
unknown_as: potion-look
variables: {value: 20}
behaviours:
  - {id: draught, status: stoneskin}

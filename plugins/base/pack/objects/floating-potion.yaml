name: Floating Potion
description: For twenty turns you float over traps, water, lava and chasms. Be over firm ground when it ends.
tags: [potion]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: potion-look
variables: {value: 15}
behaviours:
  - {id: draught, status: floating}

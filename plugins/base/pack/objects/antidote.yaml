name: Antidote
description: Ends poison.
tags: [potion]
depths: [1, 6]
weight: 3
carry: slot
unknown_as: potion-look
variables: {value: 15}
behaviours:
  - {id: remedy, cures: poison}

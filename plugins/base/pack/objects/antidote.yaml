name: Antidote
description: Ends poison.
tags: [potion]
depths: [1, 6]
weight: 3
carry: slot
behaviours:
  - {id: remedy, cures: poison}

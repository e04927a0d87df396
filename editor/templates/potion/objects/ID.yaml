name: NAME
description: Restores 5 health, and makes you stronger and surer for a while.
sprite: base:rage-potion
tags: [potion]
depths: [1, 9]
weight: 4
carry: slot
# What a stall asks for it, in gold.
variables: {value: 25}
behaviours:
  - {id: base:remedy, heals: 5}
  - {id: base:draught, status: ID-effect}

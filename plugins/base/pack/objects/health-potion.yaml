name: Health Potion
description: Restores 12 health.
tags: [potion]
depths: [1, 99]
weight: 22
carry: slot
unknown_as: potion-look
variables: {value: 20}
behaviours:
  - {id: remedy, heals: 12}

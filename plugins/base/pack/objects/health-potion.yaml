name: Health Potion
description: Restores 12 health.
tags: [potion]
depths: [1, 99]
weight: 22
carry: slot
behaviours:
  - {id: remedy, heals: 12}

name: Health Potion
description: Restores 12 health.
depths: [1, 99]
weight: 12
carry: slot
behaviours: [{id: remedy, heals: 12}]

name: Health Potion
description: Restores 15 health.
depths: [1, 99]
weight: 20
carry: slot
behaviours: [{id: remedy, heals: 15}]

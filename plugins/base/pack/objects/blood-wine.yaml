name: Blood Wine
description: You gain 1 strength and lose 4 of your maximum health, both for good.
tags: [potion]
depths: [1, 99]
weight: 2
carry: slot
unknown_as: potion-look
variables: {value: 25}
triggers:
  - when: used
    do: [{show: slash}, {change_stats: {strength: 1, health: -4}}, {remove: me}]

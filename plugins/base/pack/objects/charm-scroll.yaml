name: Charm Scroll
description: Makes a monster fight for you for twenty turns, once. Bosses are immune.
tags: [scroll]
depths: [2, 99]
weight: 3
carry: slot
unknown_as: scroll-look
variables: {value: 35}
behaviours:
  - {id: spell, damage: 0, status: charmed, charges: 1, bolt: charm-bolt}

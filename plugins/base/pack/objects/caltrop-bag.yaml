name: Bag of Caltrops
description: Scatters spikes that each hurt and pin one walker.
tags: [thrown]
depths: [1, 8]
weight: 3
carry: slot
variables: {value: 15}
behaviours:
  - {id: grenade, damage: 0, leaves: caltrops, radius: 1, range: 4, noise: 4, missile: caltrop-bag, blast: slam}

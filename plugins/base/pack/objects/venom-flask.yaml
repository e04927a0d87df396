name: Venom Flask
description: Lets out a poison gas, which spreads for four tiles and is easily set alight.
tags: [thrown]
depths: [2, 6]
weight: 3
carry: slot
variables: {value: 20}
behaviours:
  - {id: grenade, damage: 0, leaves: gas, radius: 0, noise: 4, missile: venom-flask, blast: spores}

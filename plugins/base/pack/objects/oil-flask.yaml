name: Oil Flask
description: Covers the floor within two tiles with oil, which is slippery and burns for a long time.
tags: [thrown]
depths: [2, 99]
weight: 2
carry: slot
variables: {value: 10}
behaviours:
  - {id: grenade, damage: 0, leaves: oil, noise: 4, missile: oil-flask, blast: slam}

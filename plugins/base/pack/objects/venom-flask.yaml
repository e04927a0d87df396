name: Venom Flask
description: Fills the air within two tiles with poison.
tags: [thrown]
depths: [2, 6]
weight: 3
carry: slot
behaviours:
  - {id: grenade, damage: 0, leaves: poison-cloud, missile: venom-flask, blast: spores}

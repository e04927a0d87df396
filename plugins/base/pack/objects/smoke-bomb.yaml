name: Smoke Bomb
description: Makes a cloud that nobody can see or shoot through.
tags: [thrown]
depths: [2, 99]
weight: 2
carry: slot
variables: {value: 15}
behaviours:
  - {id: grenade, damage: 0, leaves: smoke, radius: 1, noise: 0, missile: smoke-bomb, blast: gust}

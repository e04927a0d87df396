name: Fire Flask
description: Sets a small area alight for a few turns. Monsters go round it if they can.
tags: [thrown]
depths: [2, 99]
weight: 4
carry: slot
behaviours:
  - {id: grenade, damage: [2, 4], kind: fire, leaves: fire, radius: 1, noise: 6, missile: fire-flask}

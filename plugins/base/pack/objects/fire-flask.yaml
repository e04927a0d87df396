name: Fire Flask
description: Does 2 to 4 fire damage within a tile of where it lands, and leaves flames there. Monsters go round them if they can.
tags: [thrown]
depths: [2, 99]
weight: 4
carry: slot
variables: {value: 20}
behaviours:
  - {id: grenade, damage: [2, 4], kind: fire, leaves: fire, radius: 1, noise: 6, missile: fire-flask}

name: Flash Bomb
description: Stuns everyone within two tiles of where it lands, and spoils any blow that is being wound up.
tags: [thrown]
depths: [3, 99]
weight: 3
carry: slot
variables: {value: 25}
behaviours:
  - {id: grenade, damage: 0, status: stunned, missile: flash-bomb, blast: flash}

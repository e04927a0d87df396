name: Grenade
description: Does 6 to 12 damage within two tiles of where it lands. Stand back.
tags: [thrown]
depths: [1, 99]
weight: 6
carry: slot
variables: {value: 25}
behaviours: [grenade]

name: Scroll of Confusion
description: Casts a bolt that confuses a monster, twice.
tags: [scroll]
depths: [2, 99]
weight: 2
carry: slot
behaviours:
  - {id: spell, damage: 0, status: confused, charges: 2, bolt: confused}

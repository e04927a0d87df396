name: Storm Scroll
description: Casts lightning through everyone in a line for 8 to 13 damage, twice.
tags: [scroll]
depths: [4, 99]
weight: 4
carry: slot
unknown_as: scroll-look
variables: {value: 35}
behaviours:
  - {id: spell, damage: [8, 13], kind: lightning, pierces: true, charges: 2, bolt: lightning}

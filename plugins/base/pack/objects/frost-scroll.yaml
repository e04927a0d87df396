name: Frost Scroll
description: Casts a bolt for 3 to 6 damage that chills, three times.
tags: [scroll]
depths: [1, 99]
weight: 4
carry: slot
unknown_as: scroll-look
variables: {value: 30}
behaviours:
  - {id: spell, damage: [3, 6], kind: cold, status: chilled, bolt: frostbolt}

name: Frost Scroll
description: Casts a bolt for 3 to 6 damage that chills, three times.
tags: [scroll]
depths: [2, 99]
weight: 4
carry: slot
behaviours:
  - {id: spell, damage: [3, 6], kind: cold, status: chilled, bolt: frostbolt}

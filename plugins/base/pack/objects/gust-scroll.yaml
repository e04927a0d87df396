name: Gust Scroll
description: Blows everyone in a line four tiles back, and over any traps, three times.
tags: [scroll]
depths: [1, 7]
weight: 3
carry: slot
behaviours:
  - {id: spell, damage: [1, 3], kind: crushing, push: 4, pierces: true, range: 4, bolt: gust}

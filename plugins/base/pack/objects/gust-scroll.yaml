name: Gust Scroll
description: Does 1 to 3 damage to everyone in a line, and blows them four tiles back, three times.
tags: [scroll]
depths: [1, 99]
weight: 3
carry: slot
unknown_as: scroll-look
variables: {value: 30}
behaviours:
  - {id: spell, damage: [1, 3], kind: crushing, push: 4, pierces: true, range: 4, bolt: gust}

name: Fang Charm
description: Half of your blows poison.
tags: [charm]
notable: true
carry: pouch
equip: fang-charm
variables: {value: 70}
behaviours: [{id: coating, status: poison, chance: 50}]

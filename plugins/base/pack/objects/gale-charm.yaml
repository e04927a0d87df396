name: Gale Charm
description: One blow in three sends the victim two tiles back.
tags: [charm]
notable: true
carry: pouch
equip: gale-charm
variables: {value: 70}
behaviours: [{id: coating, push: 2, chance: 33}]

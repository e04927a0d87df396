name: Rime Charm
description: Half of your blows chill, so that the victim acts less often.
tags: [charm]
carry: pouch
equip: rime-charm
variables: {value: 70}
behaviours: [{id: coating, status: chilled, chance: 50}]

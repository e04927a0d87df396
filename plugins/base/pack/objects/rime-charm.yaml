name: Rime Charm
description: One blow in three chills, so that the victim acts less often.
tags: [charm]
notable: true
carry: pouch
equip: rime-charm
variables: {value: 70}
behaviours: [{id: coating, status: chilled, chance: 33}]

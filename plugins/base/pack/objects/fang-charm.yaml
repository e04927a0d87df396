name: Fang Charm
description: One blow in three poisons. It takes no slot.
tags: [charm]
carry: pouch
equip: fang-charm
behaviours: [{id: coating, status: poison, chance: 33}]

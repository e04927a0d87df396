name: Gale Charm
description: One blow in three sends the victim two tiles back. It takes no slot.
tags: [charm]
carry: pouch
equip: gale-charm
behaviours: [{id: coating, push: 2, chance: 33}]

name: Ember Charm
description: One blow in four sets the victim burning. It takes no slot.
tags: [charm]
carry: pouch
equip: ember-charm
behaviours: [{id: coating, status: burning, chance: 25}]

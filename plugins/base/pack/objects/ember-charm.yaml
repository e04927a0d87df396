name: Ember Charm
description: One blow in three sets the victim burning.
tags: [charm]
notable: true
carry: pouch
equip: ember-charm
variables: {value: 70}
behaviours: [{id: coating, status: burning, chance: 33}]

name: Bow
description: Use it while you wield it, to strike from up to six tiles away. It adds no damage.
tags: [weapon]
depths: [2, 7]
weight: 2
carry: slot
equip: weapon
variables: {value: 50}
behaviours: [{id: reach, range: 6, missile: arrow, enchantable: true}]

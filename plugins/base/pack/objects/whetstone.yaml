name: Whetstone
description: Adds 1 to a weapon's damage or to what an armour stops, once. Use it now, or keep it for better gear.
depths: [2, 99]
weight: 3
carry: slot
variables: {value: 55}
behaviours: [enchant]

name: Scroll of Enchanting
description: Adds 1 to the damage of a weapon of your choice, or to what a piece of armour stops.
tags: [scroll]
depths: [2, 99]
weight: 2
carry: slot
behaviours: [enchanting]

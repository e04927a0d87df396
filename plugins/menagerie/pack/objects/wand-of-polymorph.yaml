name: Wand of Polymorph
description: Turns a monster into a beast of these depths, three times. Bosses keep their shape.
tags: [wand]
depths: [3, 99]
weight: 2
carry: slot
behaviours: [polymorph]

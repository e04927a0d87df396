name: Levitation Potion
description: Lifts you over traps and pits for 12 turns. Mind where you are when it ends.
depths: [2, 8]
weight: 4
tags: [potion]
carry: slot
behaviours: [{id: draught, status: levitating}]

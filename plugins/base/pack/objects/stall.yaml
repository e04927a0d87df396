name: Stall
description: Walk into it to buy what lies on it.
behaviours: [{id: stall, sells: [health-potion]}]

name: Shopkeeper
description: Walk into him to trade. He turns on any thief that he sees, and he is very strong.
tags: [humanoid]
side: neutral
health: 70
strength: 13
speed: 11
strategy: {id: hangout, roam: 0}
behaviours: [shopkeeper]
immune: [charmed]
verbs: [clubs, thumps]
drops: [{id: coins, amount: [40, 60]}]

name: Mimic
description: Passes for a chest, and bites whoever stays near once it is woken.
advice: Walk away, for it will not follow far, or kill it for its prize.
tags: [construct]
health: [14, 17]
strength: 4
speed: 5
verbs: [bites, chomps]
strategy: {id: mimic, cry: The chest has teeth!}
drops: [gauntlet, feather, heart]

name: Mimic
description: Not a chest. It will not follow far.
tags: [construct]
health: [12, 16]
strength: [6, 8]
speed: [4, 6]
verbs: [bites, chomps]
strategy: {id: mimic, cry: The chest has teeth!}
drops: [gauntlet, feather, heart]

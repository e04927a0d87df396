name: Shepherd
description: Her dog and her rams do the fighting, so she wants open floor where they can surround a foe. The dog finds her again on each depth, even if it fell.
tags: [humanoid]
health: 31
strength: 4
speed: 9
verbs: [thumps, prods, hooks]
inventory: [crook, health-potion]
abilities: [call-ram, round-up]
triggers:
  - when: arrived
    do: {spawn: sheepdog, near: hero, range: 2, joins: hero}

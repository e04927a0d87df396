name: Sow Briars
description: Grows briars on and beside a spot. Whoever is there, you too, takes 2 to 4 damage and is pinned. Briars slow walkers, and burn fiercely.
carry: ability
cooldown: 8
behaviours:
  - {id: grenade, damage: [2, 4], kind: piercing, status: pinned, leaves: briars, range: 5, radius: 1, noise: 4, missile: sow-briars, blast: sparkle}

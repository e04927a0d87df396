name: Sow Briars
description: Grows briars within two tiles of a spot. Whoever is there, you too, takes 1 or 2 damage and is pinned. Briars slow walkers, and burn fiercely.
carry: ability
cooldown: 20
behaviours:
  - {id: grenade, damage: [1, 2], kind: piercing, status: pinned, leaves: briars, range: 5, radius: 2, noise: 4, missile: sow-briars, blast: sparkle}

name: Whirl
description: Strikes every foe round you, corners too, and drives each back a tile.
carry: ability
cooldown: 7
behaviours: [whirl]

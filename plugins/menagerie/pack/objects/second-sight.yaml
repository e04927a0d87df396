name: Second Sight
description: For 15 turns you see the creatures that are now within 12 tiles, hidden or not and through walls.
depths: [3, 6]
weight: 1
carry: ability
cooldown: 40
behaviours: [second-sight]

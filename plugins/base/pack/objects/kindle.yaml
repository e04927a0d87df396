name: Kindle
description: Casts a spark up to five tiles, for 2 to 4 fire damage. It lights the briars, grass, oil and gas that it crosses, melts ice, and raises steam from water.
carry: ability
cooldown: 6
behaviours: [{id: spell, damage: [2, 4], range: 5}]

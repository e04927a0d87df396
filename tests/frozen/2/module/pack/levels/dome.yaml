tileset: crypt
recipe: {shape: dome, size: [30, 24], rooms: 2, authored: 0, monsters: 0, loot: 0}

tileset: warrens
recipe: {shape: caves, size: [48, 36], rooms: 5, authored: 0, monsters: 1, loot: 0}

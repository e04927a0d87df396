tileset: crypt
recipe: {shape: maze, size: [48, 36], rooms: 5, room_size: [4, 5], authored: 0, monsters: 1, loot: 0}

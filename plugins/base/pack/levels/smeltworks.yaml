name: the Smeltworks
tileset: foundry
recipe:
  region: foundry
  shape: halls
  size: [48, 36]
  rooms: 7
  room_size: [5, 8]
  loops: 2
  authored: 3
  include: [second-shrine]
  monsters: [6, 8]
  loot: [3, 4]
  patches:
    - {terrain: lava, shape: river, size: [6, 10]}
    - {terrain: water, count: 2, size: [4, 8]}
    - {terrain: coal-dust, count: [1, 2], size: [6, 12]}
    - {terrain: hot-iron, size: [4, 6]}
  scatter:
    - {thing: ingot-stack, count: [2, 3], where: wall}
    - {thing: great-cog, count: [1, 2], where: wall}
    - {thing: water-butt, count: 2, where: wall}
    - {thing: chest, where: wall}
    - {thing: key}

name: the Great Furnace
tileset: foundry
recipe:
  region: foundry
  shape: halls
  size: [48, 36]
  rooms: 7
  room_size: [5, 8]
  loops: 2
  authored: 2
  include: [second-shrine, great-forge]
  monsters: [6, 8]
  loot: [3, 4]
  patches:
    - {terrain: lava, shape: river, size: [8, 14]}
    - {terrain: hot-iron, count: 2, size: [4, 8]}
    - {terrain: water, size: [4, 8]}
    - {terrain: coal-dust, size: [6, 10]}
    - {terrain: oil, size: [4, 8]}
  scatter:
    - {thing: great-cog, count: [2, 3], where: wall}
    - {thing: quench-valve, count: 2, where: wall}
    - {thing: steam-vent, count: [1, 2]}
    - {thing: chest, where: wall}
    - {thing: key}

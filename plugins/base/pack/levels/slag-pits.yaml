name: the Slag Pits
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
    - {terrain: lava, count: 2, size: [4, 8], edge: obsidian}
    - {terrain: water, count: [1, 2], size: [5, 10]}
    - {terrain: oil, count: [1, 2], size: [5, 10]}
    - {terrain: coal-dust, size: [6, 12]}
  scatter:
    - {thing: ingot-stack, count: [1, 2], where: wall}
    - {thing: water-butt, count: 2, where: wall}
    - {thing: powder-keg, where: wall}
    - {thing: steam-vent, count: [2, 3]}
    - {thing: chest, where: wall}
    - {thing: key}

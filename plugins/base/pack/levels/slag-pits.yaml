name: the Slag Pits
tileset: foundry
recipe:
  region: foundry
  shape: {id: chambers, rough: 25, pillars: 40}
  size: [38, 32]
  rooms: 8
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 2
  include: [second-shrine, foundry-shop]
  monsters: [11, 12]
  loot: [2, 3]
  patches:
    - {terrain: lava, size: [4, 7], edge: obsidian}
    - {terrain: water, size: [5, 9]}
    - {terrain: oil, size: [5, 9]}
    - {terrain: coal-dust, size: [6, 10]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: ingot-stack, count: [1, 2], where: wall}
    - {thing: water-butt, where: wall}
    - {thing: powder-keg, where: wall}
    - {thing: steam-vent, count: [1, 2]}
    - {thing: chest, where: wall}
    - {thing: key}

name: the Great Furnace
tileset: foundry
recipe:
  region: foundry
  shape: {id: chambers, rough: 25, pillars: 40}
  size: [38, 32]
  rooms: 7
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 1
  include: [second-shrine, great-forge]
  monsters: [9, 10]
  loot: [2, 3]
  patches:
    - {terrain: lava, shape: river, size: [4, 7]}
    - {terrain: hot-iron, size: [3, 6]}
    - {terrain: water, size: [4, 8]}
    - {terrain: coal-dust, size: [6, 10]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: great-cog, count: [1, 2], where: wall}
    - {thing: quench-valve, where: wall}
    - {thing: steam-vent}
    - {thing: chest, where: wall}
    - {thing: key}

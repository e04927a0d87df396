name: the Smeltworks
tileset: foundry
recipe:
  region: foundry
  shape: {id: chambers, rough: 25, pillars: 40}
  size: [34, 28]
  rooms: 7
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 2
  include: [second-shrine]
  monsters: [9, 10]
  loot: [2, 3]
  patches:
    - {terrain: lava, shape: river, size: [4, 7]}
    - {terrain: water, count: 2, size: [4, 7]}
    - {terrain: coal-dust, size: [6, 10]}
    - {terrain: hot-iron, size: [3, 5]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: ingot-stack, count: [1, 2], where: wall}
    - {thing: great-cog, where: wall}
    - {thing: water-butt, where: wall}
    - {thing: chest, where: wall}
    - {thing: key}

name: the Cellars
tileset: cellars
recipe:
  region: cellars
  shape: {id: chambers, pillars: 40}
  size: [34, 28]
  rooms: 7
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 2
  include: [first-shrine]
  monsters: [7, 8]
  loot: [2, 3]
  patches:
    - {terrain: water, size: [5, 9]}
    - {terrain: oil, size: [3, 6]}
    - {terrain: grass, size: [6, 10]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: sword}
    - {thing: poison-frog, where: exit}
    - {thing: chest, where: wall}
    - {thing: mimic, count: [0, 1], where: wall}
    - {thing: key}
    - {thing: spikes, count: [0, 1], where: corridor}
    - {thing: barrel, count: [0, 1], where: wall}
    - {thing: table, where: wall}
    - {thing: bones, count: [1, 2]}

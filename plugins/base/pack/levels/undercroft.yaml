name: the Undercroft
tileset: cellars
recipe:
  size: [68, 50]
  rooms: 11
  room_size: [4, 10]
  authored: 3
  include: [first-shrine]
  monsters: [13, 15]
  loot: [3, 4]
  scatter:
    - {thing: poison-frog, count: 2, where: exit}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: spikes, count: [3, 5], where: corridor}
    - {thing: door, count: [1, 3], where: corridor}
    - {thing: fire-trap, count: [1, 2]}
    - {thing: barrel, count: [5, 8], where: wall}
    - {thing: powder-keg, count: [1, 2], where: wall}
    - {thing: puddle, count: [4, 7]}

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
  patches:
    - {terrain: deep-water, shape: river, size: [30, 46], carves: true, edge: water, bridge: bridge}
    - {terrain: water, count: [1, 2], size: [6, 14]}
    - {terrain: oil, count: [1, 2], size: [5, 10]}
    - {terrain: fungus, count: [1, 2], size: [3, 6]}
    - {terrain: rubble, count: [1, 2], size: [3, 6]}
  scatter:
    - {thing: poison-frog, count: 2, where: exit}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: spikes, count: [3, 5], where: corridor}
    - {thing: door, count: [1, 3], where: corridor}
    - {thing: fire-trap, count: [1, 2]}
    - {thing: barrel, count: [5, 8], where: wall}
    - {thing: powder-keg, count: [1, 2], where: wall}
    - {thing: hidden-fire-trap, count: [0, 1]}
    - {thing: alarm-trap}

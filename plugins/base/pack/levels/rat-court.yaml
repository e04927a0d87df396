name: the Rat King's Court
tileset: cellars
recipe:
  size: [68, 50]
  rooms: 11
  room_size: [4, 10]
  authored: 2
  include: [first-shrine, rat-throne]
  monsters: [14, 16]
  loot: [3, 4]
  patches:
    - {terrain: chasm, count: [1, 2], size: [20, 34], carves: true, edge: rubble, bridge: bridge}
    - {terrain: carpet, count: [2, 3], size: [12, 24]}
    - {terrain: oil, count: [2, 3], size: [5, 10]}
  scatter:
    - {thing: chest, where: wall}
    - {thing: mimic, where: wall}
    - {thing: key}
    - {thing: spikes, count: [3, 5], where: corridor}
    - {thing: fire-trap, count: [1, 2]}
    - {thing: barrel, count: [5, 8], where: wall}
    - {thing: powder-keg, count: [1, 2], where: wall}
    - {thing: bones, count: [5, 8]}
    - {thing: alarm-trap, count: [1, 2]}

name: the Rat King's Court
tileset: cellars
recipe:
  region: cellars
  shape: {id: chambers, pillars: 40}
  size: [38, 32]
  rooms: 7
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 1
  include: [first-shrine, rat-throne]
  monsters: [10, 11]
  loot: [2, 3]
  patches:
    - {terrain: chasm, size: [5, 9], edge: rubble}
    - {terrain: carpet, size: [8, 14]}
    - {terrain: oil, size: [3, 6]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: chest, where: wall}
    - {thing: mimic, count: [0, 1], where: wall}
    - {thing: key}
    - {thing: fire-trap}
    - {thing: barrel, count: [0, 1], where: wall}
    - {thing: powder-keg, where: wall}
    - {thing: bones, count: [2, 4]}

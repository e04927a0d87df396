name: the Undercroft
tileset: cellars
recipe:
  region: cellars
  shape: {id: chambers, pillars: 40}
  size: [38, 32]
  rooms: 8
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 2
  include: [first-shrine, cellars-shop]
  monsters: [10, 11]
  loot: [2, 3]
  patches:
    - {terrain: deep-water, size: [5, 9], edge: water}
    - {terrain: oil, size: [3, 6]}
    - {terrain: fungus, size: [3, 5]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: spikes, count: [0, 1], where: corridor}
    - {thing: fire-trap}
    - {thing: barrel, count: [0, 1], where: wall}
    - {thing: powder-keg, where: wall}
    - {thing: alarm-trap, count: [0, 1]}

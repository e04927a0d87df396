name: the Sump
tileset: warrens
recipe:
  region: warrens
  shape: {id: chambers, rough: 85, pillars: 20}
  size: [38, 32]
  rooms: 8
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 2
  include: [second-shrine, warrens-shop]
  monsters: [13, 14]
  loot: [2, 3]
  patches:
    - {terrain: deep-water, size: [6, 10], edge: water}
    - {terrain: water, size: [6, 10], edge: mud}
    - {terrain: fungus, count: 2, size: [3, 6]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: boulder, count: [1, 2], where: wall}
    - {thing: stalagmite, count: [1, 2], where: wall}
    - {thing: crystal, where: wall}
    - {thing: chest, where: wall}
    - {thing: mimic, count: [0, 1], where: wall}
    - {thing: key}
    - {thing: powder-keg, where: wall}
    - {thing: gas-trap, count: [0, 1]}

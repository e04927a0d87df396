name: the Sump
tileset: warrens
recipe:
  shape: caves
  size: [70, 52]
  rooms: 10
  room_size: [6, 11]
  loops: 3
  authored: 3
  include: [second-shrine]
  monsters: [11, 13]
  loot: [3, 4]
  patches:
    - {terrain: deep-water, count: [2, 3], size: [20, 40], carves: true, edge: water}
    - {terrain: water, shape: river, count: [1, 2], size: [24, 40], edge: mud}
    - {terrain: tall-grass, count: [2, 3], size: [6, 12], edge: grass}
    - {terrain: fungus, count: [3, 5], size: [3, 7]}
  scatter:
    - {thing: boulder, count: [5, 8], where: wall}
    - {thing: stalagmite, count: [4, 7], where: wall}
    - {thing: crystal, count: [3, 5], where: wall}
    - {thing: poison-frog, count: 3, where: exit}
    - {thing: chest, where: wall}
    - {thing: mimic, where: wall}
    - {thing: key}
    - {thing: thorns, count: [5, 8]}
    - {thing: powder-keg, count: [1, 2], where: wall}
    - {thing: gas-trap, count: [1, 2]}

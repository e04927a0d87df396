name: the Brood Nest
tileset: warrens
recipe:
  shape: caves
  size: [70, 52]
  rooms: 10
  room_size: [6, 11]
  loops: 3
  authored: 2
  include: [second-shrine, brood-chamber]
  monsters: [11, 13]
  loot: [3, 4]
  patches:
    - {terrain: chasm, count: 2, size: [24, 44], carves: true, edge: rubble, bridge: bridge}
    - {terrain: tall-grass, count: [3, 4], size: [8, 16], edge: grass}
    - {terrain: fungus, count: [4, 6], size: [4, 9]}
    - {terrain: mud, count: [1, 2], size: [6, 12]}
  scatter:
    - {thing: boulder, count: [5, 8], where: wall}
    - {thing: stalagmite, count: [4, 7], where: wall}
    - {thing: crystal, count: [3, 5], where: wall}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: web, count: [10, 14]}
    - {thing: bones, count: [5, 8]}
    - {thing: gas-trap}
    - {thing: alarm-trap}

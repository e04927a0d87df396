name: the Warrens
tileset: warrens
recipe:
  shape: caves
  size: [70, 52]
  rooms: 10
  room_size: [6, 11]
  loops: 3
  authored: 3
  include: [second-shrine]
  monsters: [10, 12]
  loot: [3, 4]
  patches:
    - {terrain: chasm, shape: river, size: [36, 56], carves: true, bridge: bridge}
    - {terrain: tall-grass, count: [4, 5], size: [8, 18], edge: grass}
    - {terrain: grass, count: [3, 4], size: [18, 36]}
    - {terrain: fungus, count: [3, 4], size: [3, 7]}
  scatter:
    - {thing: boulder, count: [5, 8], where: wall}
    - {thing: stalagmite, count: [4, 7], where: wall}
    - {thing: crystal, count: [3, 5], where: wall}
    - {thing: poison-frog, count: 2, where: exit}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: thorns, count: [8, 12]}
    - {thing: gas-trap, count: [1, 2]}
    - {thing: hidden-fire-trap}

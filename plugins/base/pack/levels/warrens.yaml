name: the Warrens
tileset: warrens
recipe:
  region: warrens
  shape: {id: chambers, rough: 85, pillars: 20}
  size: [34, 28]
  rooms: 7
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 2
  include: [second-shrine]
  monsters: [10, 11]
  loot: [2, 3]
  patches:
    - {terrain: chasm, size: [5, 9]}
    - {terrain: tall-grass, size: [3, 6], edge: grass}
    - {terrain: grass, count: 2, size: [8, 14]}
    - {terrain: fungus, size: [3, 6]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: boulder, count: [1, 2], where: wall}
    - {thing: crystal, count: [1, 2], where: wall}
    - {thing: poison-frog, where: exit}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: thorns, count: [1, 3]}
    - {thing: gas-trap, count: [0, 1]}

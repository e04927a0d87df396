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
  scatter:
    - {thing: boulder, count: [5, 8], where: wall}
    - {thing: stalagmite, count: [4, 7], where: wall}
    - {thing: crystal, count: [3, 5], where: wall}
    - {thing: puddle, count: [4, 7]}
    - {thing: poison-frog, count: 2, where: exit}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: thorns, count: [8, 12]}

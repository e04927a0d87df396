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
  scatter:
    - {thing: boulder, count: [5, 8], where: wall}
    - {thing: stalagmite, count: [4, 7], where: wall}
    - {thing: crystal, count: [3, 5], where: wall}
    - {thing: puddle, count: [4, 7]}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: web, count: [10, 14]}
    - {thing: bones, count: [5, 8]}

name: the Brood Nest
tileset: warrens
recipe:
  region: warrens
  shape: {id: chambers, rough: 85, pillars: 20}
  size: [38, 32]
  rooms: 7
  room_size: [4, 7]
  loops: 3
  huddle: 60
  authored: 1
  include: [second-shrine, brood-chamber]
  monsters: [11, 12]
  loot: [2, 3]
  patches:
    - {terrain: chasm, size: [5, 9], edge: rubble}
    - {terrain: tall-grass, size: [3, 6], edge: grass}
    - {terrain: fungus, count: 2, size: [3, 6]}
    - {terrain: mud, size: [4, 7]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: boulder, count: [1, 2], where: wall}
    - {thing: crystal, count: [1, 2], where: wall}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: web, count: [2, 4]}
    - {thing: bones, count: [2, 4]}
    - {thing: alarm-trap, count: [0, 1]}

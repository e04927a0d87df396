name: the Hollow Throne
tileset: crypt
recipe:
  region: crypt
  shape: {id: chambers, pillars: 80}
  size: [38, 32]
  rooms: 7
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 1
  include: [third-shrine, throne-room]
  monsters: [11, 12]
  loot: [2, 3]
  patches:
    - {terrain: lava, size: [4, 8], edge: obsidian}
    - {terrain: carpet, count: 2, size: [8, 14]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: urn, count: [0, 1], where: wall}
    - {thing: statue, count: [1, 2], where: wall}
    - {thing: brazier, where: wall}
    - {thing: bones, count: [2, 4]}
    - {thing: fire-trap}
    - {thing: sarcophagus, where: wall}

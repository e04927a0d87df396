name: the Diggings
tileset: marble
recipe:
  shape: halls
  size: [48, 36]
  rooms: [6, 7]
  room_size: [4, 7]
  loops: [1, 2]
  authored: 1
  include: [alcove]
  monsters: [1, 2]
  loot: 1
  scatter:
    - {thing: token, count: [1, 2], where: room}
    - {thing: barrel, where: wall}
    - {thing: fossil, where: corridor}
    - {thing: moth, where: exit}

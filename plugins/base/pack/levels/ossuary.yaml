name: the Ossuary
tileset: crypt
recipe:
  region: crypt
  shape: {id: chambers, pillars: 80}
  size: [38, 32]
  rooms: 8
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 2
  include: [third-shrine, crypt-shop]
  monsters: [12, 13]
  loot: [2, 3]
  patches:
    - {terrain: lava, size: [4, 7], edge: obsidian}
    - {terrain: chasm, size: [4, 7]}
    - {terrain: ash, size: [4, 8]}
    - {terrain: oil, size: [3, 6]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: urn, count: [0, 1], where: wall}
    - {thing: statue, count: [1, 2], where: wall}
    - {thing: bones, count: [3, 5]}
    - {thing: chest, where: wall}
    - {thing: mimic, count: [0, 1], where: wall}
    - {thing: key}
    - {thing: fire-trap}
    - {thing: sarcophagus, where: wall}
    - {thing: hidden-fire-trap, count: [0, 1]}

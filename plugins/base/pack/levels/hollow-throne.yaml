name: the Hollow Throne
tileset: crypt
recipe:
  shape: maze
  size: [68, 50]
  rooms: 13
  room_size: [4, 6]
  loops: 4
  authored: 2
  include: [third-shrine, throne-room]
  monsters: [9, 11]
  loot: [3, 4]
  patches:
    - {terrain: lava, shape: river, count: 2, size: [30, 50], carves: true, edge: obsidian, bridge: obsidian}
    - {terrain: carpet, count: [3, 4], size: [10, 20]}
    - {terrain: ash, count: [1, 2], size: [6, 12]}
  scatter:
    - {thing: urn, count: [5, 8], where: wall}
    - {thing: statue, count: [3, 5], where: wall}
    - {thing: brazier, count: [2, 4], where: wall}
    - {thing: bones, count: [6, 10]}
    - {thing: spikes, count: [4, 6], where: corridor}
    - {thing: fire-trap, count: [2, 3]}
    - {thing: sarcophagus, count: [1, 2], where: wall}
    - {thing: hidden-fire-trap}
    - {thing: alarm-trap}

name: the Ossuary
tileset: crypt
recipe:
  shape: maze
  size: [68, 50]
  rooms: 13
  room_size: [4, 6]
  loops: 4
  authored: 3
  include: [third-shrine]
  monsters: [9, 11]
  loot: [3, 4]
  patches:
    - {terrain: lava, count: 2, size: [16, 30], carves: true, edge: obsidian}
    - {terrain: chasm, shape: river, size: [24, 40], carves: true, bridge: bridge}
    - {terrain: ash, count: [2, 3], size: [6, 12]}
    - {terrain: oil, count: [1, 2], size: [4, 8]}
  scatter:
    - {thing: urn, count: [5, 8], where: wall}
    - {thing: statue, count: [3, 5], where: wall}
    - {thing: brazier, count: [2, 4], where: wall}
    - {thing: bones, count: [6, 10]}
    - {thing: chest, where: wall}
    - {thing: mimic, where: wall}
    - {thing: key}
    - {thing: spikes, count: [4, 6], where: corridor}
    - {thing: fire-trap, count: [2, 3]}
    - {thing: sarcophagus, count: [2, 3], where: wall}
    - {thing: hidden-fire-trap, count: [1, 2]}

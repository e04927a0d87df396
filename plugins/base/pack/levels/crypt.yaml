name: the Crypt
tileset: crypt
recipe:
  shape: maze
  size: [68, 50]
  rooms: 13
  room_size: [4, 6]
  loops: 4
  authored: 3
  include: [third-shrine]
  monsters: [8, 10]
  loot: [3, 4]
  patches:
    - {terrain: deep-water, count: [1, 2], size: [16, 28], carves: true, edge: ice}
    - {terrain: ice, count: [2, 3], size: [8, 16]}
    - {terrain: carpet, count: [2, 3], size: [10, 18]}
    - {terrain: rubble, count: [2, 3], size: [3, 6]}
  scatter:
    - {thing: urn, count: [5, 8], where: wall}
    - {thing: statue, count: [3, 5], where: wall}
    - {thing: brazier, count: [2, 4], where: wall}
    - {thing: bones, count: [6, 10]}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: spikes, count: [4, 6], where: corridor}
    - {thing: rubble, count: [4, 7], where: corridor}
    - {thing: alarm-trap, count: [1, 2]}
    - {thing: gas-trap}

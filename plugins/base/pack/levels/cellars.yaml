name: the Cellars
tileset: cellars
recipe:
  authored: 2
  include: [first-shrine]
  monsters: [9, 11]
  loot: [3, 4]
  patches:
    - {terrain: water, count: [2, 3], size: [6, 14]}
    - {terrain: oil, count: [1, 2], size: [4, 8]}
    - {terrain: rubble, count: [1, 2], size: [3, 6]}
    - {terrain: grass, count: [1, 2], size: [8, 16]}
  scatter:
    - {thing: sword}
    - {thing: poison-frog, where: exit}
    - {thing: chest, count: 2, where: wall}
    - {thing: mimic, where: wall}
    - {thing: key, count: 2}
    - {thing: spikes, count: [3, 5], where: corridor}
    - {thing: barrel, count: [8, 12], where: wall}
    - {thing: table, count: [2, 3], where: wall}
    - {thing: bones, count: [2, 4]}
    - {thing: alarm-trap, count: [0, 1]}

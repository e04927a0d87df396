name: the Cellars
tileset: cellars
recipe:
  authored: 2
  include: [first-shrine]
  monsters: [9, 11]
  loot: [3, 4]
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

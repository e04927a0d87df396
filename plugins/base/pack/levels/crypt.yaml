name: the Crypt
tileset: crypt
recipe:
  authored: 3
  monsters: [24, 28]
  loot: [3, 4]
  scatter:
    - {thing: poison-frog, count: 3, where: exit}
    - {thing: chest, count: 2, where: wall}
    - {thing: mimic, count: 2, where: wall}
    - {thing: key, count: 2}
    - {thing: spikes, count: [8, 11], where: corridor}
    - {thing: urn, count: [8, 12], where: wall}
    - {thing: brazier, count: [3, 5], where: wall}
    - {thing: statue, count: [2, 4], where: wall}
    - {thing: bones, count: [8, 12]}

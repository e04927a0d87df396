name: the Warrens
tileset: warrens
recipe:
  authored: 3
  loops: 4
  monsters: [15, 18]
  loot: [4, 5]
  scatter:
    - {thing: poison-frog, count: 2, where: exit}
    - {thing: chest, count: 2, where: wall}
    - {thing: mimic, where: wall}
    - {thing: key, count: 2}
    - {thing: spikes, count: [6, 8], where: corridor}
    - {thing: thorns, count: [10, 14]}
    - {thing: barrel, count: [4, 6], where: wall}
    - {thing: bones, count: [3, 5]}

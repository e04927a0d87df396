name: the Buried Town
tileset: cellars
recipe:
  shape: town
  size: [56, 42]
  room_size: [3, 7]
  authored: 1
  include: [shop]
  monsters: [9, 12]
  loot: [3, 4]
  scatter:
    - {thing: coins, count: [3, 5]}
    - {thing: barrel, count: [6, 9], where: wall}
    - {thing: table, count: [3, 5], where: wall}
    - {thing: puddle, count: [5, 8], where: corridor}

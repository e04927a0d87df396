name: the Combs
tileset: heirloom:slate
recipe:
  shape: {id: comb, gap: 5}
  size: [41, 31]
  rooms: 3
  room_size: [4, 5]
  loops: [1, 3]
  authored: 0
  include: [booth]
  monsters: 0
  loot: 0

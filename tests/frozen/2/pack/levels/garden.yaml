name: the Garden
tileset: slate
recipe:
  shape: {id: chambers, rough: 20, pillars: 0}
  region: garden
  size: [44, 34]
  rooms: 6
  room_size: [5, 7]
  huddle: 20
  authored: 0
  include: [parlour]
  monsters: 0
  loot: 0
  patches:
    - {terrain: pond, shape: river, count: 1, size: [10, 14], carves: true, edge: rime, bridge: plank}
    - {terrain: rime, shape: blob, size: 4}
  scatter: [{thing: bead, where: each_room}, {thing: lily}]
  extras:
    - {option: throngs, monsters: 1, loot: 1}
    - {option: tithe, is: [2, 5], include: [snug], patches: [{terrain: plank, size: 3}], scatter: [{thing: blue-flask}]}
    - {option: weather, is: 2, scatter: [{thing: aunt}]}

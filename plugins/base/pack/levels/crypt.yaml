name: the Crypt
tileset: crypt
recipe:
  region: crypt
  shape: {id: chambers, pillars: 80}
  size: [34, 28]
  rooms: 7
  room_size: [4, 6]
  loops: 3
  huddle: 60
  authored: 2
  include: [third-shrine]
  monsters: [9, 10]
  loot: [2, 3]
  patches:
    - {terrain: deep-water, size: [4, 8], edge: ice}
    - {terrain: ice, size: [6, 10]}
    - {terrain: carpet, size: [8, 14]}
  scatter:
    - {thing: door, count: [3, 4], where: corridor}
    - {thing: coins, where: each_room}
    - {thing: heart, where: exit}
    - {thing: health-potion}
    - {thing: urn, count: [0, 1], where: wall}
    - {thing: statue, count: [1, 2], where: wall}
    - {thing: brazier, where: wall}
    - {thing: bones, count: [2, 4]}
    - {thing: chest, where: wall}
    - {thing: key}
    - {thing: spikes, count: [0, 1], where: corridor}
    - {thing: alarm-trap, count: [0, 1]}

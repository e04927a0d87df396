name: First Steps
tileset: cellars
layout:
  - "#########################################"
  - "#.....#.....#.......#.......#.....#.....#"
  - "#.@.1.d.2.s.d.3.w.p.d.4.^.^.d5.k..D6..l.#"
  - "#.....#.....#.......#.......#.....#.....#"
  - "#####################################g###"
  - "#.....#.........#...#####.........#.....#"
  - "#.>.0.d...O...9.d.r..8..d.P......ad..7f.#"
  - "#.....#.........#...#####.........#.....#"
  - "#########################################"
legend:
  d: door
  D: locked-door
  g: gate
  l: lever
  k: key
  w: sword
  p: health-potion
  f: fire-scroll
  s: {id: pink-slime, with: {health: 4}}
  "^": spikes
  P: {id: puffball, with: {health: 3}}
  r: {id: spider, with: {health: 5}}
  O: {id: ogre, with: {health: 12, strength: 1, strategy: {id: wind-up, damage: 4, rest: 3}}}
  "1": {id: announcer, text: "Walk with the arrow keys, or click a tile. Walk into the door to open it.", area: [[1, 1], [5, 3]]}
  "2": {id: announcer, text: "Walk into a monster to attack it. Nothing moves until you do.", area: [[7, 1], [11, 3]]}
  "3": {id: announcer, text: "Step on things to take them. Point at anything, or inspect it, to learn what it does.", area: [[13, 1], [19, 3]]}
  "4": {id: announcer, text: "Spikes rise and fall. Go round them, or wait until they are down.", area: [[21, 1], [27, 3]]}
  "5": {id: announcer, text: "A key is used as soon as it is needed.", area: [[29, 1], [33, 3]]}
  "6": {id: announcer, text: "Walk into a lever to pull it.", area: [[35, 1], [39, 3]]}
  "7": {id: announcer, text: "Take the scroll. You will want it next door.", area: [[35, 5], [39, 7]]}
  a: {id: announcer, text: "A puffball bursts into poison, so keep away. Press the scroll's number, or click it, to aim from afar.", area: [[25, 5], [33, 7]]}
  "8": {id: announcer, text: "In a corridor, they come at you one at a time. Wounds do not heal by themselves, so keep potions.", area: [[20, 6], [23, 6]]}
  "9": {id: announcer, text: "A red tile is about to be struck. Step off it.", area: [[7, 5], [15, 7]]}
  "0": {id: announcer, text: "That is all. In the real dungeon, Explore does the walking and the Guide knows the way down.", area: [[1, 5], [5, 7]]}

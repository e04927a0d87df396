name: First Steps
tileset: cellars
layout:
  - "#########################################"
  - "#.....#.....#.......#.......#.....#.....#"
  - "#.@.1.d.2.s.d.3.w.p.d.4.^.^.d5.k..D6..l.#"
  - "#.....#.....#.......#.......#.....#.....#"
  - "#####################################g###"
  - "#.....#.........#...#####.........#.....#"
  - "#.p.b.d...O...9.d.r..8..d.P......ad..7f.#"
  - "#.....#.........#...#####.........#.....#"
  - "#d#######################################"
  - "#.....:.d...R.#.~..oooo.#.tt...Z..#.....#"
  - "#c..T::.#e..R.dhf..oooS.ditttttt..d.0.>.#"
  - "#.....:.#...R.#.~..ooSo.#.tttttt..#.....#"
  - "#.......#################################"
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
  "^": spikes
  ":": {terrain: chasm}
  "~": {terrain: water}
  t: {terrain: tall-grass}
  o: {terrain: oil}
  s: {id: pink-slime, with: {health: 4}}
  S: [{terrain: oil}, {id: pink-slime, with: {health: 9, pace: 0}}]
  P: {id: puffball, with: {health: 3}}
  r: {id: spider, with: {health: 5}}
  R: {id: spiderling, with: {health: 3, strength: 1, speed: 4}}
  O: {id: ogre, with: {health: 12, strength: 1, strategy: {id: wind-up, damage: 4, rest: 3}}}
  T: {id: giant-toad, with: {health: 60, pace: 0}}
  Z: {id: snake, with: {health: 12, strength: 2, awareness: asleep, senses: {sight: 1, hearing: 0}}}
  "1": {id: announcer, text: "Walk with the arrow keys, or click a tile. Walk into the door to open it.", area: [[1, 1], [5, 3]]}
  "2": {id: announcer, text: "Walk into a monster to attack it. Nothing moves until you do.", area: [[7, 1], [11, 3]]}
  "3": {id: announcer, text: "Step on things to take them. Point at anything, or inspect it, to learn what it does.", area: [[13, 1], [19, 3]]}
  "4": {id: announcer, text: "Spikes rise and fall. Go round them, or wait until they are down.", area: [[21, 1], [27, 3]]}
  "5": {id: announcer, text: "A key is used as soon as it is needed.", area: [[29, 1], [33, 3]]}
  "6": {id: announcer, text: "Walk into a lever to pull it.", area: [[35, 1], [39, 3]]}
  "7": {id: announcer, text: "Take the scroll. Scrolls and potions are unknown until you try one, so try it next door.", area: [[35, 5], [39, 7]]}
  a: {id: announcer, text: "A puffball bursts into poison, so keep away. Press the scroll's number, or click it, to aim from afar.", area: [[25, 5], [33, 7]]}
  "8": {id: announcer, text: "In a corridor, they come at you one at a time. Wounds do not heal by themselves, so keep potions.", area: [[20, 6], [23, 6]]}
  "9": {id: announcer, text: "A marked tile is about to be struck. Step off it.", area: [[7, 5], [15, 7]]}
  b: {id: announcer, text: "Your two abilities are beside your bag, each with its key. They come back a few turns after use.", area: [[1, 5], [5, 7]]}
  c: {id: announcer, text: "That toad would take all day to wear down. Stand in its row, and Charge it into the chasm.", area: [[1, 9], [3, 11]]}
  e: {id: announcer, text: "Three wait next door. Let them close in, and then Whirl to strike them all at once.", area: [[7, 9], [13, 11]]}
  h: {id: announcer, text: "The floor fights too. Aim fire at the oil, and keep off it yourself. Water puts you out.", area: [[15, 9], [18, 11]]}
  i: {id: announcer, text: "That snake is asleep, and tall grass hides you. Slip past, or strike first: a surprise never misses, and cuts deep.", area: [[25, 9], [27, 11]]}
  "0": {id: announcer, text: "That is all. In the real dungeon, Explore does the walking and the Guide knows the way down.", area: [[35, 9], [39, 11]]}

description: She reads the clue, pulls the outer levers and takes the gold.
# A scenario cannot place a room, so the layout and the legend are copies of the room's.
layout:
  - "   ###   "
  - "   #p#   "
  - "####g####"
  - "#...@s..#"
  - "+.......+"
  - "#.1.2.3.#"
  - "#########"
legend:
  "1": {id: base:lever, signal: first}
  "2": {id: base:lever, signal: middle}
  "3": {id: base:lever, signal: last}
  g: {id: base:gate, all_of: [first, last], none_of: [middle]}
  s:
    id: base:sign
    text: Three brothers guard the gate. Wake the outer two, and let the middle one sleep.
    with:
      description: Three brothers guard the gate. Wake the outer two, and let the middle one sleep.
  p: {id: base:coins, amount: [20, 30]}
moves: s w*2 s e*4 s w*2 n*3
expect:
  hero: {at: [4, 1], variables: {gold: [20, 30]}}
  events: [{text: Three brothers, count: 1}]

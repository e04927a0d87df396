name: NAME
depths: [1, 3]
weight: 6
layout:
  - "   ###   "
  - "   #p#   "
  - "####g####"
  - "#...@s..#"
  - "+.......+"
  - "#.1.2.3.#"
  - "#########"
legend:
  # Each lever turns its own signal on and off. Signals stay within the room.
  "1": {id: base:lever, signal: first}
  "2": {id: base:lever, signal: middle}
  "3": {id: base:lever, signal: last}
  g: {id: base:gate, all_of: [first, last], none_of: [middle]}
  # A sign speaks only once, so its description repeats the clue. Rooms turn and mirror: avoid left and right.
  s:
    id: base:sign
    text: Three brothers guard the gate. Wake the outer two, and let the middle one sleep.
    with:
      description: Three brothers guard the gate. Wake the outer two, and let the middle one sleep.
  p: {id: base:coins, amount: [20, 30]}

name: The Throne Room
layout:
  - "     #####     "
  - "     #fCf#     "
  - "     #...#     "
  - "#######D#######"
  - "#f.....K.....f#"
  - "#.............#"
  - "#..s.......s..#"
  - "#......a......#"
  - "#..s.......s..#"
  - "#.............#"
  - "#f...........f#"
  - "#######d#######"
  - "      #F#      "
  - "      #+#      "
legend:
  D: great-door
  d: door
  K: hollow-king
  C: crown
  f: brazier
  s: statue
  F: fountain
  a: {id: announcer, text: "You have come a long way, says the Hollow King, to kneel.", area: [[1, 4], [13, 10]]}

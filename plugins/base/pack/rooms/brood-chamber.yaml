name: The Brood Chamber
layout:
  - "       ###       "
  - "       #>#       "
  - "  ######D######  "
  - " ##w....B....w## "
  - "##..c.......c..##"
  - "#w......a......w#"
  - "#..s.........s..#"
  - "##..w.......w..##"
  - " ###.o.....o.### "
  - "   #####d#####   "
  - "       #.#       "
  - "       #+#       "
legend:
  D: great-door
  d: door
  B: brood-mother
  w: web
  c: crystal
  s: stalagmite
  o: bones
  a: {id: announcer, text: "The ceiling is moving. All of it is her.", area: [[1, 3], [15, 8]]}

name: The Rat King's Hall
layout:
  - "      ###      "
  - "      #>#      "
  - "#######D#######"
  - "#f.....K.....f#"
  - "#..t.......t..#"
  - "#.....a.......#"
  - "#..t.......t..#"
  - "#b...........b#"
  - "#bb.........kb#"
  - "#######d#######"
  - "      #.#      "
  - "      #+#      "
legend:
  D: great-door
  d: door
  K: rat-king
  f: brazier
  t: table
  b: barrel
  k: powder-keg
  a: {id: announcer, text: "The Rat King looks up from his supper.", area: [[1, 3], [13, 8]]}

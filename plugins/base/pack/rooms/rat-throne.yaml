name: The Rat King's Hall
layout:
  - "#############"
  - "#...##>##...#"
  - "#.1..#D#..2.#"
  - "#.....K.....#"
  - "#..o.....o..#"
  - "#.ofo.t.ofo.#"
  - "#..o.....o..#"
  - "#...........#"
  - "#..3.......k#"
  - "######d######"
  - "     #+#     "
legend:
  D: great-door
  d: lair-door
  K: rat-king
  "1": rat-hole
  "2": {id: rat-hole, with: {variables: {due: 5}}}
  "3": {id: rat-hole, with: {variables: {due: 8}}}
  f: [rickety-brazier, {terrain: oil}]
  o: {terrain: oil}
  t: bones
  k: powder-keg

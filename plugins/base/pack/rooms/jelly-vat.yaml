name: The Jelly Vat
depths: [4, 6]
regions: [warrens]
weight: 9
layout:
  - "#######"
  - "#o.J..#"
  - "#.?.$.+"
  - "###.###"
  - "  #x#  "
  - "  #+#  "
legend:
  J: {id: amber-jelly, with: {strategy: {id: chase, range: 4}}}
  x: {one_of: [fire-flask, {weight: 1}]}
  "?": {one_of: [thorn-mail, storm-scroll, troll-draught]}
  o: bones
  "$": {id: coins, amount: [8, 14]}

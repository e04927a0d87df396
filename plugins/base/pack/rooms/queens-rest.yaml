name: The Queen's Rest
depths: [7, 9]
weight: 8
layout:
  - "#########"
  - "#u.f.f.u#"
  - "#...F...#"
  - "#u..a..u#"
  - "####d####"
  - "   #.#   "
  - "   #+#   "
legend:
  u: urn
  f: brazier
  F: fountain
  d: door
  a: {id: announcer, text: "Your grandmother lies here. She would tell you to stand up straight.", area: [[1, 1], [7, 3]]}

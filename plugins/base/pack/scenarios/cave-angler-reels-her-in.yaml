description: Along a row, it pulls her to its side.
layout:
  - "#######"
  - "#@...a#"
  - "#######"
legend:
  a: cave-angler
moves: wait
expect:
  hero: {at: [4, 1]}

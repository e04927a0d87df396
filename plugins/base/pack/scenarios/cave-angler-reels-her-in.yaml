description: Along a row, it pulls her to its side.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#@...a#"
  - "#######"
legend:
  a: {id: cave-angler, with: {health: 40, strength: 4, speed: 6}}
moves: wait
expect:
  hero: {at: [4, 1]}

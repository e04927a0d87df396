description: A refused charge costs no turn.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 6}}
layout:
  - "#####"
  - "#@..#"
  - "#..p#"
  - "#####"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
moves: ability:1:3,2
expect:
  turn: 0
  hero: {at: [1, 1]}

description: It hisses a turn ahead.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "######"
  - "#@v.m#"
  - "######"
legend:
  v: steam-vent
  m: {id: pink-slime, with: {health: 40, speed: 0, pace: 0, awareness: hunting}}
moves: e wait*2
expect:
  marks: 1
  hero: {health: 50}

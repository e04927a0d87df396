seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {strength: 6}}
layout:
  - "#######"
  - "#@...p#"
  - "#######"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: ability:2:4,1 e*2
expect:
  things:
    - {kind: pink-slime, health: [1, 89]}
    - {kind: pounce, carried: true, cooldown: [1, 4]}

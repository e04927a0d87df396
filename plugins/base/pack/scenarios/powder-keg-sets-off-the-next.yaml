description: One bolt, two blasts.
hero: {id: princess, with: {health: 30}}
inventory: [fire-scroll]
layout:
  - "##########"
  - "#@...k.ks#"
  - "##########"
legend:
  k: powder-keg
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1:5,1 wait
expect:
  hero: {health: 30}
  things: [{kind: powder-keg, count: 0}, {kind: pink-slime, health: [74, 80]}]

description: She stands in fire unhurt, and the foe that bites her catches fire.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [salamander-charm]
layout:
  - "#####"
  - "#@f##"
  - "##a##"
  - "#####"
legend:
  f: {terrain: fire, lasts: 9}
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: hunting, behaviours: [], triggers: [], strategy: chase}}
moves: e
expect:
  hero: {health: 29, statuses: []}
  things:
    - {kind: pink-slime, at: [2, 2], statuses: [burning]}

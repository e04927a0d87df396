description: The flames spare her, and her blow sets the foe burning.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [salamander-potion, {id: sword, damage: 2}]
layout:
  - "######"
  - "#@f.s#"
  - "######"
legend:
  f: {terrain: fire, lasts: 20}
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: use:1 e*3
expect:
  hero: {health: 30, statuses: [fireproof]}
  things: [{kind: pink-slime, statuses: [burning]}]

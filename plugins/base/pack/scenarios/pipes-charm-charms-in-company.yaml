description: The fourth blow charms.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [pipes-charm]
layout:
  - "######"
  - "#@a.a#"
  - "######"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
moves: e*4
expect:
  things:
    - {kind: pink-slime, at: [2, 1], side: hero, statuses: [charmed]}

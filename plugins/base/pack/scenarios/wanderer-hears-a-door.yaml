description: It is out of sight round the corner.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#####"
  - "#@d.#"
  - "###t#"
  - "#####"
legend:
  d: door
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, strategy: {id: hangout, range: 9, roam: 0}}}
moves: e
expect:
  things: [{kind: troll, awareness: hunting}]

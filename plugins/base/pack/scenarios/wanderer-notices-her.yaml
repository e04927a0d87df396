description: It sees her once she is round the corner.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900}}
layout:
  - "######"
  - "#@.###"
  - "##..t#"
  - "######"
legend:
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, strategy: {id: hangout, range: 9, roam: 0}}}
moves: e s wait
expect:
  things: [{kind: troll, awareness: hunting}]

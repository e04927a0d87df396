description: Her step gives her away.
seeds: [1, 2, 3, 4]
layout:
  - "######"
  - "#@%..#"
  - "####.#"
  - "#t...#"
  - "######"
legend:
  "%": {terrain: rubble}
  t: {id: troll, with: {strategy: {id: hangout, range: 9, roam: 0}}}
moves: e
expect:
  things: [{kind: troll, awareness: hunting}]

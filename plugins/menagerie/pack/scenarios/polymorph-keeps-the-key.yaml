description: The key bearer becomes a slime, and still drops its one key.
seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#@t.D>#"
  - "#######"
legend:
  t: {id: troll, with: {inventory: [key], drops: []}}
  D: locked-door
hero: {id: princess, with: {health: 500, strength: 1000, speed: 1000}}
inventory: [{id: wand-of-polymorph, into: ooze}]
moves: use:1 reload explore*12
expect:
  outcome: won
  events:
    - {text: Troll turns into Pink Slime}
    - {text: drops the Key, count: 1}

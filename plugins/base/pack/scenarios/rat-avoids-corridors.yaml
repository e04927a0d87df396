description: The pack arrives together, and stays out of the corridor.
hero: {id: princess, with: {health: 30}}
layout:
  - "##########"
  - "####.....#"
  - "#.@....r.#"
  - "####.....#"
  - "##########"
legend:
  r: {id: rat, with: {health: 40, strength: 4, speed: 6}}
moves: wait*12
expect:
  things: [{kind: rat, count: 3}]
  events: [{type: attack, count: 0}]

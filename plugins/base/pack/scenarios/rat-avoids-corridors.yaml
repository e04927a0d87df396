description: The pack arrives together, and stays out of the corridor.
layout:
  - "##########"
  - "####.....#"
  - "#.@....r.#"
  - "####.....#"
  - "##########"
legend:
  r: rat
moves: wait*12
expect:
  things: [{kind: rat, count: 3}]
  events: [{type: attack, count: 0}]

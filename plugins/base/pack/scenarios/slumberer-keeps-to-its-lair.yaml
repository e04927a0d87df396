description: Woken, it is too slow to catch her, and goes home to sleep and mend.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "##############"
  - "#..........@S#"
  - "##############"
legend:
  S: {id: slumberer, with: {speed: 0}}
moves: e w*10 wait*24
expect:
  hero: {health: 100}
  things: [{kind: slumberer, at: [12, 1], health: 60, awareness: asleep}]
  events: [{text: opens its eyes}]

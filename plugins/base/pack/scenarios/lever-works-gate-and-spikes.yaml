description: One pull opens the gate and lowers the spikes.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "#l@g^.#"
  - "#######"
legend:
  l: lever
  g: gate
  "^": {id: spikes, down: 0}
moves: e w e*3
expect:
  hero: {at: [5, 1], health: 30}
  events: [{type: refused, count: 1}]

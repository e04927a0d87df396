description: The second visit does nothing.
hero: {id: princess, with: {health: 30}}
layout:
  - "#####"
  - "#@^F#"
  - "#####"
legend:
  "^": {id: spikes, down: 0, damage: 5}
  F: fountain
moves: e e w e
expect:
  hero: {health: 25}
  events: [{type: heal, count: 1}]

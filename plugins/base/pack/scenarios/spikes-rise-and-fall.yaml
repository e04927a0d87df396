description: Spikes hurt as they rise, and not while they are down.
hero: {id: princess, with: {health: 30}}
layout:
  - "####"
  - "#@^#"
  - "####"
legend:
  "^": {id: spikes, damage: 2}
moves: wait*2 e wait*2
expect:
  hero: {health: 28}
  events: [{type: damage, count: 1}, {text: Princess for 2, turn: 5}]

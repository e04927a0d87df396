description: Spikes hurt a monster that walks, but not one that flies.
hero: {id: princess, with: {health: 30}}
layout:
  - "#########"
  - "#s^.@.^h#"
  - "#########"
legend:
  s: {id: snake, with: {health: 9, strength: 4, speed: 6}}
  h: {id: murder-hornet, with: {health: 9, strength: 4, speed: 6, pace: 100, strategy: chase}}
  "^": {id: spikes, down: 0, damage: 2}
moves: wait*2
expect:
  things: [{kind: snake, health: 7}, {kind: murder-hornet, health: 9, at: [5, 1]}]

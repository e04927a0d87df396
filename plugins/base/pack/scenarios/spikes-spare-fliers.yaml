description: Spikes hurt a monster that walks, but not one that flies.
layout:
  - "#########"
  - "#s^.@.^h#"
  - "#########"
legend:
  s: {id: snake, with: {health: 9}}
  h: {id: murder-hornet, with: {strategy: chase, health: 9, pace: 100}}
  "^": {id: spikes, down: 0, damage: 2}
moves: wait*2
expect:
  things: [{kind: snake, health: 7}, {kind: murder-hornet, health: 9, at: [5, 1]}]

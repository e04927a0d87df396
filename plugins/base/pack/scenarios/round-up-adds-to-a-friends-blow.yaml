description: The hound's surprise would do 6. On the harried sleeper it does 8.
hero: {id: shepherd, with: {health: 30, triggers: []}}
layout:
  - "########"
  - "#h@...t#"
  - "########"
legend:
  h: {id: hound, with: {health: 40, strength: 4, speed: 6, side: hero}}
  t: {id: pink-slime, with: {health: 90, pace: 0, awareness: asleep}}
moves: ability:2:6,1
expect:
  things: [{kind: pink-slime, health: 82}]

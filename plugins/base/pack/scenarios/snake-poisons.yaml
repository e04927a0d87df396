description: Sooner or later, a bite poisons.
hero: {id: princess, with: {health: 500, speed: 0}}
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: snake, with: {health: 500, strength: 4, speed: 6}}
moves: wait*40
expect:
  events: [{text: Princess is poisoned}]

description: With no foe in sight, it does nothing.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "####"
  - "#@v#"
  - "####"
legend:
  v: steam-vent
moves: e wait*8
expect:
  hero: {health: 50}

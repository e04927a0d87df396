description: Killed by fire, it leaves no heap.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: fire-scroll, damage: 2}]
layout:
  - "####"
  - "#@r#"
  - "####"
legend:
  r: {id: rattlebones, with: {health: 1, strength: 1, speed: 0, behaviours: []}}
moves: use:1:2,1 wait*5
expect:
  things: [{kind: rattlebones, dead: false, count: 0}]

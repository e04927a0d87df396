description: Killed a second time, it leaves no heap.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
inventory: [{id: gust-scroll, damage: 99}]
layout:
  - "####"
  - "#@r#"
  - "####"
legend:
  r: {id: rattlebones, with: {health: 1, strength: 1, speed: 0, behaviours: []}}
moves: e wait*3 use:1:2,1 wait*5
expect:
  things: [{kind: rattlebones, dead: false, count: 0}]
  events: [{text: stand up again, count: 1}]

description: A step on the heap is the end of it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 100, strength: 1, speed: 0, inventory: []}}
layout:
  - "####"
  - "#@r#"
  - "####"
legend:
  r: {id: rattlebones, with: {health: 1, strength: 1, speed: 0, behaviours: []}}
moves: e e w wait*5
expect:
  things: [{kind: rattlebones, count: 0}]
  events: [{text: The bones scatter}]

description: A flame on each tile that it has left.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#@....w#"
  - "########"
legend:
  w: {id: cinder-wisp, with: {health: 40, strength: 4, speed: 6, strategy: chase}}
moves: wait*2
expect:
  terrain: [{kind: fire, count: 2}]

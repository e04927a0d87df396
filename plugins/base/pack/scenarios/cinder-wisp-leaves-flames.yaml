description: A flame on each tile that it has left.
layout:
  - "########"
  - "#@....w#"
  - "########"
legend:
  w: {id: cinder-wisp, with: {strategy: chase}}
moves: wait*2
expect:
  terrain: [{kind: fire, count: 2}]

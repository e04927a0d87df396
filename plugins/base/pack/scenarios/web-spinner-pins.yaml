description: Webbed, she cannot step.
hero: {id: princess, with: {health: 30}}
layout:
  - "########"
  - "#.@...w#"
  - "########"
legend:
  w: {id: web-spinner, brings: [], with: {health: 40, strength: 4, speed: 6}}
moves: wait w
expect:
  hero: {at: [2, 1], statuses: [pinned]}
  events: [{text: cannot pull free}]

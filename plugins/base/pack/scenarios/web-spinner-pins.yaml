description: Webbed, she cannot step.
layout:
  - "########"
  - "#.@...w#"
  - "########"
legend:
  w: web-spinner
moves: wait w
expect:
  hero: {at: [2, 1], statuses: [pinned]}
  events: [{text: cannot pull free}]

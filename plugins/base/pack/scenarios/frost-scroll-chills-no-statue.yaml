description: A fixture has no statuses, so the bolt gives it none.
layout:
  - "######"
  - "#@..s#"
  - "######"
legend: {s: statue}
inventory: [frost-scroll]
moves: use:1:4,1
expect:
  events: [{type: bolt, count: 1}, {type: status, count: 0}]

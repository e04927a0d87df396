description: It waits behind the door until she opens it.
seeds: [1, 2, 3, 4]
layout:
  - "######"
  - "#.@dg#"
  - "######"
legend:
  g: {terrain: gas}
  d: door
moves: e wait*2
expect:
  terrain: [{kind: gas, at: [2, 1]}]

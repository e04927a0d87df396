description: Badly hurt, it marks the four tiles beside itself.
seeds: [1, 2, 3]
hero: {id: base:princess, with: {health: 200, strength: 0}}
layout:
  - "#######"
  - "#.....#"
  - "#.@b..#"
  - "#.....#"
  - "#######"
legend:
  b:
    id: ID
    with:
      extra_triggers: [{when: arrived, do: {set_health: 20}}]
moves: wait
expect:
  marks: 4
  events: [{text: swing wildly, count: 1}]

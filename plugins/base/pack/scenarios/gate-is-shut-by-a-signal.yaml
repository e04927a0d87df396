description: With only none_of, it begins open.
layout:
  - "#######"
  - "#@g.pg#"
  - "#######"
legend:
  p: {id: plate, signal: alarm}
  g: {id: gate, none_of: [alarm]}
moves: e*4
expect:
  hero: {at: [4, 1]}

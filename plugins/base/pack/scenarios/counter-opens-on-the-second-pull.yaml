description: Only turning on counts.
layout:
  - "######"
  - "#l@gc#"
  - "######"
legend:
  l: lever
  c: {id: counter, counts: [lever], count: 2}
  g: {id: gate, signal: counted}
moves: w e w e w e*2
expect:
  hero: {at: [4, 1]}
  turn: 5

description: The gate is open for three turns.
layout:
  - "#######"
  - "#l@g.##"
  - "#######"
legend:
  l: {id: timed-lever, lasts: 3}
  g: gate
moves: w wait*3 e w wait*2 e*2
expect:
  hero: {at: [4, 1]}
  turn: 9

description: A grudge comes straight for the hero.
layout:
  - "#######"
  - "#@...g#"
  - "#######"
legend:
  g: grudge
moves: wait*3
expect:
  things: [{kind: grudge, at: [2, 1]}]

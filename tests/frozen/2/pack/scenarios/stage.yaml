description: What the others extend. None may depend on the dice.
seeds: [1, 2]
hero: heir
layout:
  - "#########"
  - "#@......#"
  - "#.......#"
  - "#.......#"
  - "#########"
moves: wait
expect: {outcome: playing}

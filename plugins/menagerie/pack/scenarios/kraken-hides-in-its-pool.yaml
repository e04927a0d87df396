description: It comes to the shore unseen, and no further.
seeds: [1, 2, 3]
layout:
  - "#########"
  - "#@..===K#"
  - "#########"
legend:
  "=": {terrain: deep-water}
  K: [{id: kraken, with: {strategy: chase}}, {terrain: deep-water}]
moves: wait*4 reload wait*4
expect:
  things: [{kind: kraken, at: [4, 1], hidden: true}]

description: One outer lever is not enough.
extends: outer-levers-win-the-prize
moves: s w*2 s e*2 n*3
expect:
  hero: {at: [4, 3], variables: {gold: 0}}

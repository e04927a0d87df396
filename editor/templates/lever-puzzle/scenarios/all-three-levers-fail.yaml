description: The middle lever keeps the gate shut.
extends: outer-levers-win-the-prize
moves: s*2 w*2 s e*4 s w*2 n*3
expect:
  hero: {at: [4, 3], variables: {gold: 0}}

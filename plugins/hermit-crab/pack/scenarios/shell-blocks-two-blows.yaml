description: After the bolt, two blows are blocked and the third is not.
inventory: [fire-scroll]
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: {id: hermit-crab, with: {health: 50, pace: 0}}
moves: use:1 e*3
expect:
  events:
    - {text: Hermit Crab blocks, count: 2}
    - {text: Hermit Crab blocks, turn: 4, count: 0}

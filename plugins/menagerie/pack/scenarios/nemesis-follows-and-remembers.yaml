description: She burns him and flees. Below, he is whole, stronger, and takes half from fire.
seeds: [1, 2, 3]
layout:
  - "########"
  - "#>@...N#"
  - "########"
legend:
  N: {id: black-knight, with: {health: 30, strength: 6, pace: 0}}
inventory: [{id: fire-scroll, damage: 10, status: pinned}]
below: [landing]
moves: use:1 reload w reload use:1
expect:
  depth: 2
  things:
    - {kind: black-knight, health: 25, strength: 7, variables: {pursuit: 1}}
  events:
    - {text: has followed you down, count: 1}
    - {text: 50% less fire damage}

description: The first bolt sends it into its shell, which takes the second and half of the third.
inventory: [{id: fire-scroll, damage: 4}]
layout:
  - "#####"
  - "#@.c#"
  - "#####"
legend:
  c: {id: hermit-crab, with: {health: 50, pace: 0}}
moves: use:1 use:1 reload use:1
expect:
  things:
    - {kind: hermit-crab, health: 44, variables: {shell: 0}}
  events:
    - {text: takes the brunt, turn: 2}
    - {text: The shell cracks, turn: 3}

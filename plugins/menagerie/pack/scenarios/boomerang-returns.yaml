description: It strikes a chaser both ways, and is caught with its variables.
seeds: [1, 2, 3, 4, 5, 6]
inventory: [{id: boomerang, damage: 10, with: {variables: {age: 3}}}]
layout:
  - "########"
  - "#@....t#"
  - "########"
legend:
  t: {id: ogre, with: {health: 99, strategy: chase, pace: 100}}
moves: use:1 reload wait*2 use:1
expect:
  things: [{kind: ogre, health: 69}, {kind: boomerang, variables: {age: 3}}]
  hero: {inventory: []}

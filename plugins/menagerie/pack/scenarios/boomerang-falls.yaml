description: If she steps aside, it falls where she stood.
inventory: [boomerang]
layout:
  - "######"
  - "#@..t#"
  - "#....#"
  - "######"
legend:
  t: {id: ogre, with: {health: 99, speed: 0, pace: 0}}
moves: use:1 s reload wait
expect:
  hero: {inventory: []}
  things: [{kind: boomerang, at: [1, 1]}]

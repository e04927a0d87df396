description: The ogre beside it is spared, and the one further off is not.
layout:
  - "###########"
  - "#o..@..o.T#"
  - "###########"
legend:
  T: mirror-totem
  o: {id: ogre, with: {health: 20, pace: 0}}
inventory: [{id: fire-scroll, damage: 5, status: weakened}]
moves: use:1:7,1 use:1:1,1
expect:
  hero: {health: 25}
  things:
    - {kind: ogre, at: [7, 1], health: 20}
    - {kind: ogre, at: [1, 1], health: 15}
  events:
    - {text: fire damage from Mirror Totem}

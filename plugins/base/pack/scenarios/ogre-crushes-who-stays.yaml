description: The blow lands on the marked tile.
layout:
  - "####"
  - "#@o#"
  - "#..#"
  - "####"
legend:
  o: ogre
moves: wait*2
expect:
  hero: {health: [17, 21]}

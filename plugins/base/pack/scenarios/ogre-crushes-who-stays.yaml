description: The blow lands on the marked tile.
hero: {id: princess, with: {health: 30}}
layout:
  - "####"
  - "#@o#"
  - "#..#"
  - "####"
legend:
  o: {id: ogre, with: {health: 40, strength: 4, speed: 6}}
moves: wait*2
expect:
  hero: {health: [12, 24]}

description: The blow falls where she was.
hero: {id: princess, with: {health: 30}}
layout:
  - "####"
  - "#@o#"
  - "#..#"
  - "####"
legend:
  o: {id: ogre, with: {health: 40, strength: 4, speed: 6}}
moves: wait s
expect:
  hero: {health: 30}
  events: [{text: winds up, turn: 1}, {type: show, turn: 2}]

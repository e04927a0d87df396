description: The blow falls where she was.
layout:
  - "####"
  - "#@o#"
  - "#..#"
  - "####"
legend:
  o: ogre
moves: wait s
expect:
  hero: {health: 30}
  events: [{text: winds up, turn: 1}, {type: show, turn: 2}]

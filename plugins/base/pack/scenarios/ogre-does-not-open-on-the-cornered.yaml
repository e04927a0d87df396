description: With nowhere for her to step, it keeps to plain blows.
hero: {id: princess, with: {health: 500}}
layout:
  - "####"
  - "#@o#"
  - "####"
legend:
  o: {id: ogre, with: {health: 40, strength: 4, speed: 6}}
moves: wait*4
expect:
  events: [{text: winds up, count: 0}, {type: attack, actor: ogre}]

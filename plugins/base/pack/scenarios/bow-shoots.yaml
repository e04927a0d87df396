description: An ordinary blow, from six tiles.
inventory: [bow]
layout:
  - "#########"
  - "#@.....s#"
  - "#########"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
moves: use:1
expect:
  events: [{type: bolt}, {type: attack, actor: princess}]

description: A blow of 10 takes 10 turns off a cooldown.
seeds: [1, 2, 3, 4, 5, 6]
hero: {id: princess, with: {strength: 0}}
inventory: [ring-of-reaping, {id: sword, damage: 10}, hourglass]
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: ogre, with: {health: 99, speed: 0, pace: 0}}
moves: use:3 wait*6 reload e
expect:
  things: [{kind: hourglass, carried: true, cooldown: 183}]

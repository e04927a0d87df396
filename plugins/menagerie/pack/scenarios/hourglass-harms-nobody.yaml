description: Neither a blow nor a bolt lands while time is still.
seeds: [1, 2, 3, 4, 5, 6]
inventory: [hourglass, frost-scroll]
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: {id: ogre, with: {health: 99, speed: 0, pace: 0}}
moves: use:1 e*2 reload use:2
expect:
  hero: {statuses: [timeless]}
  things: [{kind: ogre, health: 99, statuses: []}]

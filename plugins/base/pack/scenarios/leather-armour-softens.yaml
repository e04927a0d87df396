description: Five becomes four.
hero: {id: princess, with: {health: 30, speed: 0}}
inventory: [leather-armour]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 999, strength: 0, pace: 100, inventory: {id: sword, damage: 5}}}
moves: wait
expect:
  hero: {health: 26}

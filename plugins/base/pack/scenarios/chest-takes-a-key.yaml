description: A key is used up, and the loot lies on top.
layout:
  - "#####"
  - "#@kc#"
  - "#####"
legend:
  k: key
  c: {id: chest, holds: [sword, antidote]}
moves: e*3
expect:
  hero: {at: [3, 1], inventory: [sword, antidote]}

description: The near one comes to look, and the far one hears nothing.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30}}
layout:
  - "#####"
  - "#@s.#"
  - "###.#"
  - "#t#O#"
  - "#...#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, speed: 0, pace: 0, awareness: hunting}}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, strategy: {id: hangout, range: 9, roam: 0}}}
  O: {id: ogre, with: {health: 40, strength: 4, speed: 6, strategy: {id: hangout, range: 9, roam: 0}}}
moves: e
expect:
  things: [{kind: troll, awareness: wandering}, {kind: ogre, awareness: hunting}]

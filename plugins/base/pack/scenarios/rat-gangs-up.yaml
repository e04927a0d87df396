description: With no strength of its own, a rat hurts only when it has a friend beside her.
hero: {id: princess, with: {health: 30, speed: 0}}
layout:
  - "#####"
  - "#...#"
  - "#r@r#"
  - "#...#"
  - "#####"
legend:
  r: {id: rat, brings: [], with: {health: 40, strength: 0, speed: 99}}
moves: wait
expect:
  hero: {health: 28}

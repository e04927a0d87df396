description: Two at a time.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "#########"
  - "#@.....n#"
  - "#.......#"
  - "#########"
legend:
  n: {id: hornet-nest, with: {health: 40, strength: 4, speed: 6}}
moves: wait*12
expect:
  things: [{kind: murder-hornet, count: 2}]

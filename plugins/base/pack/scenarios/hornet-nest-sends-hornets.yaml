description: Two at a time.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "#########"
  - "#@.....n#"
  - "#.......#"
  - "#########"
legend:
  n: hornet-nest
moves: wait*12
expect:
  things: [{kind: murder-hornet, count: 2}]

description: A guard sees off an intruder, and goes back to its post.
hero: {id: princess, with: {health: 500, strength: 0}}
layout:
  - "################"
  - "#...........@.f#"
  - "################"
legend:
  f: {id: poison-frog, roam: 0, range: 3, with: {health: 40, strength: 4, speed: 6, behaviours: []}}
moves: wait*3 w*10 wait*6
expect:
  things: [{kind: poison-frog, at: [14, 1]}]
  events: [{type: attack, actor: poison-frog}]

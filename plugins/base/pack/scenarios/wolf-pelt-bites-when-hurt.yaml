description: Two while she is well, and six once she is under half.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [wolf-pelt, {id: sword, damage: 2}]
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 0, awareness: hunting, triggers: [{when: hurt, once: true, do: {set_health: 10, who: hero}}]}}
moves: e e
expect:
  things: [{kind: pink-slime, health: 82}]

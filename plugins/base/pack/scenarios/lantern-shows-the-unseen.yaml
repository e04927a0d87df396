description: A hidden foe is seen, and so is named when it strikes.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [lantern]
layout:
  - "######"
  - "#@..s#"
  - "######"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}, triggers: [{when: spawned, do: {hide: me}}]}}
moves: wait*3
expect:
  things: [{kind: pink-slime, hidden: true}]
  events: [{text: Something, count: 0}, {type: attack, text: Pink Slime}]

description: A foe that rises again gives nothing more.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [purse-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], extra_triggers: [{when: died, do: {revive: me}}]}}
moves: e*3
expect:
  hero: {variables: {gold: 2}}
  events: [{type: death, count: 3}]

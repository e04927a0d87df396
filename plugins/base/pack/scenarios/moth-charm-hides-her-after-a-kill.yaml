description: The far hunter loses her, and the sleeper sleeps on.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [moth-charm]
layout:
  - "##########"
  - "#c..@a..b#"
  - "##########"
legend:
  a: {id: pink-slime, with: {health: 1, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: []}}
  b: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: hunting, behaviours: [], triggers: [], senses: {sight: 8}}}
  c: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 0, awareness: asleep, behaviours: [], triggers: [], senses: {sight: 8}}}
moves: e
expect:
  hero: {hidden: true, statuses: [veiled]}
  things:
    - {kind: pink-slime, at: [8, 1], awareness: wandering}
    - {kind: pink-slime, at: [1, 1], awareness: asleep}

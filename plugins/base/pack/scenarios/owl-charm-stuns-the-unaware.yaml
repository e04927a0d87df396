description: The sleeper is stunned, and does not strike back.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [owl-charm]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: pink-slime, with: {health: 50, strength: 1, speed: 0, pace: 100, awareness: asleep, behaviours: [], triggers: [], strategy: chase, senses: {sight: 8}}}
moves: e
expect:
  hero: {health: 30}
  things:
    - {kind: pink-slime, at: [2, 1], statuses: [stunned]}

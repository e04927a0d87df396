description: A wanderer in plain view never notices her.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [shade-potion]
layout:
  - "######"
  - "#@..s#"
  - "######"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: wandering, strategy: {id: hangout, roam: 0}, senses: {sight: 8}}}
moves: use:1 wait*15
expect:
  hero: {hidden: true, inventory: []}

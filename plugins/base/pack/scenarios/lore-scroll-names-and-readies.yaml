description: Her potion is named untried, and Vanish is ready again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: [], abilities: [vanish]}}
inventory: [lore-scroll]
unknown_items: true
layout:
  - "#####"
  - "#@w.#"
  - "#####"
legend:
  w: blood-wine
moves: e e ability:1 use:1 drop:2
expect:
  things: [{kind: vanish, carried: true, cooldown: 0}]
  events: [{type: take, text: Blood Wine, count: 0}, {type: drop, text: Blood Wine}]

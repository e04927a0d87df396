description: A potion heals, but never past whole.
hero: {id: princess, with: {health: 30}}
inventory: [{id: health-potion, heals: 12}, {id: health-potion, heals: 12}]
layout:
  - "#####"
  - "#@^.#"
  - "#####"
legend:
  "^": {id: spikes, down: 0, damage: 20}
moves: e*2 use:1*2
expect:
  hero: {health: 30, inventory: []}
  events: [{text: heals by 12}, {text: heals by 8}]

description: With a ring on each hand, one death takes one ring.
layout:
  - "#####"
  - "#@^.#"
  - "#####"
legend:
  ^: {id: spikes, down: 0, damage: 99}
inventory: [ring-of-revival, {id: ring-of-revival, with: {equip: other-hand}}]
moves: e e
expect:
  hero: {health: 15, inventory: [ring-of-revival]}

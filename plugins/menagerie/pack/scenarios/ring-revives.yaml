description: Lethal spikes leave her half her health, and no ring.
layout:
  - "#####"
  - "#@^.#"
  - "#####"
legend:
  ^: {id: spikes, down: 0, damage: 99}
inventory: [ring-of-revival]
moves: reload e e
expect:
  outcome: playing
  hero: {health: 15, max_health: 30, inventory: []}
  events:
    - {type: death, count: 0}
    - {text: Ring of Revival shatters, count: 1}

description: The gate shuts when she steps off, and stays open for a dropped item.
inventory: [health-potion]
layout:
  - "#######"
  - "#@p.g.#"
  - "#######"
legend:
  p: held-plate
  g: {id: gate, signal: plate}
moves: e*3 w drop:1 e*3
expect:
  hero: {at: [5, 1]}
  turn: 7

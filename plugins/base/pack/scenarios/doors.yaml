description: A plain door opens at a touch, and a locked one needs a key.
layout:
  - "########"
  - "#@dkDD.#"
  - "########"
legend:
  d: door
  k: key
  D: locked-door
moves: e*8
expect:
  hero: {at: [4, 1], inventory: []}

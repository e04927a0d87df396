description: A second pull shuts the gate.
layout:
  - "######"
  - "#l@g.#"
  - "######"
legend:
  l: lever
  g: gate
moves: w w e
expect:
  hero: {at: [2, 1]}

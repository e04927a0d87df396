description: She can walk on, once she has stood on it.
layout:
  - "######"
  - "#@pc.#"
  - "######"
legend:
  p: plate
  c: cage
moves: e*3
expect:
  hero: {at: [4, 1]}

description: One lever leaves them up.
hero: {id: princess, with: {health: 30}}
layout:
  - "#######"
  - "##l####"
  - "#r@ss.#"
  - "#######"
legend:
  l: {id: lever, signal: left}
  r: {id: lever, signal: right}
  s: {id: spikes, down: 0, damage: 2, all_of: [left, right]}
moves: n e w w e*3
expect:
  hero: {at: [5, 2], health: 28}

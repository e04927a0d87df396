description: One lever is not enough.
layout:
  - "######"
  - "##l###"
  - "#r@g.#"
  - "######"
legend:
  l: {id: lever, signal: left}
  r: {id: lever, signal: right}
  g: {id: gate, all_of: [left, right]}
moves: n e w e*2
expect:
  hero: {at: [4, 2]}
  turn: 4

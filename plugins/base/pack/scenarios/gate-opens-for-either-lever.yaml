description: It stays open until both are off.
layout:
  - "######"
  - "##l###"
  - "#r@g.#"
  - "######"
legend:
  l: {id: lever, signal: left}
  r: {id: lever, signal: right}
  g: {id: gate, any_of: [left, right]}
moves: n w n e*2
expect:
  hero: {at: [4, 2]}

name: The Troll Bridge
depths: [5, 7]
weight: 9
layout:
  - "#############"
  - "#...#####.?.#"
  - "+.s...T.....#"
  - "#.f.#####.p.#"
  - "#############"
legend:
  T: {id: troll, with: {strategy: {id: hangout, range: 2, roam: 1}}}
  s: {id: sign, text: "TOLL: one arm. No fire."}
  f: fire-flask
  p: health-potion
  "?": {one_of: [hammer, axe, gauntlet]}

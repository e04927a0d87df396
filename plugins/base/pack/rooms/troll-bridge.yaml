name: The Troll Bridge
depths: [5, 7]
weight: 9
layout:
  - "#############"
  - "#...:::::.?.#"
  - "+.s.==T==...#"
  - "#.f.:::::.p.#"
  - "#############"
legend:
  ":": {terrain: chasm}
  "=": [{terrain: chasm}, {terrain: bridge}]
  T: [{id: troll, with: {strategy: {id: hangout, range: 2, roam: 1}}}, {terrain: chasm}, {terrain: bridge}]
  s: {id: sign, text: "TOLL: one arm. No fire."}
  f: fire-flask
  p: health-potion
  "?": {one_of: [hammer, axe, gauntlet]}

name: The Troll Bridge
depths: [5, 7]
regions: [warrens, crypt]
weight: 9
layout:
  - "#########"
  - "#.s:::?.#"
  - "+..-T-..+"
  - "#.x:::$.#"
  - "#.......#"
  - "#########"
legend:
  T: [{id: troll, with: {strategy: {id: hangout, range: 2, roam: 1}}}, {terrain: chasm}, {terrain: bridge}]
  s: {id: sign, text: "TOLL: one arm. No fire."}
  x: fire-flask
  "?": {one_of: [hammer, axe, health-potion]}
  ":": {terrain: chasm}
  "-": [{terrain: chasm}, {terrain: bridge}]
  "$": {id: coins, amount: [8, 14]}

name: The Scree Den
depths: [4, 6]
regions: [warrens]
weight: 7
layout:
  - " ####### "
  - "##%1%:'##"
  - "#%%,Z:2'#"
  - "#%%,,%%%#"
  - "#%.....%#"
  - "+...s...+"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Both prizes may be yours. A step on rubble near the Slumberer wakes it, and each turn beside it may. Its blows do up to 17."
    area: [[1, 1], [7, 5]]
    with: {description: *terms}
  Z: slumberer
  "1": {id: altar, gifts: [scythe-charm, hourglass-charm, brand, icicle-charm, garnet-charm, top-charm], signal: left}
  "2": {id: altar, gifts: [{id: coins, amount: [35, 45]}], signal: right}
  "%": {terrain: rubble}
  ":": {terrain: chasm}
  "'": {terrain: fungus}
  ",": {terrain: grass}

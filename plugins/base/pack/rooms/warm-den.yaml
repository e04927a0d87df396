name: The Warm Den
depths: [4, 6]
regions: [foundry]
weight: 7
layout:
  - "#########"
  - "##!1Z2!##"
  - "#K.xxx.K#"
  - "#.......#"
  - "+...s...+"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Both prizes may be yours. Each turn beside the Slumberer may wake it, and its blows do up to 17."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  Z: slumberer
  K: powder-keg
  x: {terrain: obsidian}
  "1": {id: altar, gifts: [hammer, maul, flail, chain-mail, tower-shield, ember-cloak], signal: left}
  "2": {id: altar, gifts: [fang-charm, ember-charm, gale-charm, rime-charm, bull-charm, blood-charm], signal: right}
  "!": {terrain: lava}

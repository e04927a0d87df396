name: The Pay Office
depths: [4, 6]
regions: [foundry]
weight: 8
layout:
  - "#######"
  - "##123##"
  - "##___##"
  - "###D###"
  - "+.....+"
  - "#fs.m!#"
  - "#######"
legend:
  s:
    id: sign
    text: &terms "The pay office costs a key. Inside are gear, a charm and gold, and you may take only one."
    area: [[1, 1], [5, 5]]
    with: {description: *terms}
  "1": {id: altar, gifts: [hammer, maul, flail, chain-mail, tower-shield, ember-cloak]}
  "2": {id: altar, gifts: [owl-charm, moth-charm, horn-charm, thorn-mail, bellows-charm, millstone-charm]}
  "3": {id: altar, gifts: [{id: coins, amount: [45, 55]}]}
  m: ladler
  "_": {terrain: carpet}
  D: locked-door
  f: brazier
  "!": {terrain: lava}

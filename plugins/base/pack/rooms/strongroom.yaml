name: The Strongroom
depths: [1, 3]
weight: 8
layout:
  - "#######"
  - "##123##"
  - "##...##"
  - "###D###"
  - "+.....+"
  - "#bs.mb#"
  - "#######"
legend:
  s:
    id: sign
    text: &terms "The strongroom costs a key. Inside are gear, a charm and gold, and you may take only one."
    area: [[1, 1], [5, 5]]
    with: {description: *terms}
  "1": {id: altar, gifts: [rapier, spear, brand, hook, wolf-pelt, leather-armour, shadow-cloak]}
  "2": {id: altar, gifts: [fang-charm, ember-charm, gale-charm, rime-charm, bull-charm, blood-charm]}
  "3": {id: altar, gifts: [{id: coins, amount: [35, 45]}]}
  m: {one_of: [mantis, hedgehog]}
  D: locked-door
  b: barrel

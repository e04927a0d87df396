name: The Moles' Hoard
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - " ####### "
  - "##1'2'3##"
  - "#m,,,,,m#"
  - "+.,,,,,.+"
  - "##..s..##"
  - " ####### "
legend:
  s:
    id: sign
    text: &terms "Take one prize, and the others vanish. Two giant moles then come up through the mud."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  m: {terrain: mud}
  "1": {id: altar, gifts: [axe, flail, sickle, hook, thorn-mail, rune-robe, shadow-cloak]}
  "2": {id: altar, gifts: [fang-charm, ember-charm, gale-charm, rime-charm, bull-charm, blood-charm]}
  "3": {id: altar, gifts: [{id: coins, amount: [35, 45]}]}
  "'": {terrain: fungus}
  ",": {terrain: grass}
triggers:
  - when: signal_on
    signal: altar
    once: true
    do:
      - {say: The mud heaves!}
      - do: [{spawn: giant-mole, at: [1, 2]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: giant-mole, at: [7, 2]}, {set_awareness: hunting, who: new}]

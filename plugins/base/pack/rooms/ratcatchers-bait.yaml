name: The Ratcatcher's Bait
depths: [1, 3]
weight: 8
layout:
  - "#########"
  - "#o1.2.3o#"
  - "#.......#"
  - "+.......+"
  - "#o..s..o#"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Take one prize, and the others vanish. Four rats then come out of the bones."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  "1": {id: altar, gifts: [rapier, spear, brand, hook, wolf-pelt, leather-armour, shadow-cloak]}
  "2": {id: altar, gifts: [owl-charm, moth-charm, horn-charm, squall, bellows-charm, millstone-charm]}
  "3": {id: altar, gifts: [{id: coins, amount: [35, 45]}]}
  o: bones
triggers:
  - when: signal_on
    signal: altar
    once: true
    do:
      - {say: The bones are full of rats!}
      - do: [{spawn: &rat {id: rat, brings: []}, at: [1, 1]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: *rat, at: [7, 1]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: *rat, at: [1, 4]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: *rat, at: [7, 4]}, {set_awareness: hunting, who: new}]

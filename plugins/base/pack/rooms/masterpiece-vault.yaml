name: The Masterpieces
depths: [4, 6]
regions: [foundry]
weight: 8
layout:
  - "#########"
  - "#!1.2.3!#"
  - "#x.....x#"
  - "+.......+"
  - "#!~~s~~!#"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Take one prize, and the others vanish. Two ingot golems are then cast on the black slabs."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  x: {terrain: obsidian}
  "1": {id: altar, gifts: [hammer, maul, flail, chain-mail, tower-shield, ember-cloak]}
  "2": {id: altar, gifts: [scythe-charm, hourglass-charm, wildfire-charm, icicle-charm, rune-robe, top-charm]}
  "3": {id: altar, gifts: [ward-charm, chalice-charm, mask-charm, collar-charm, toadstone-charm, snowman-charm]}
  "!": {terrain: lava}
  "~": {terrain: water}
triggers:
  - when: signal_on
    signal: altar
    once: true
    do:
      - {say: The moulds crack open!}
      - do: [{spawn: ingot-golem, at: [1, 2]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: ingot-golem, at: [7, 2]}, {set_awareness: hunting, who: new}]

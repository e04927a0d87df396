name: The Grave Goods
depths: [7, 9]
weight: 8
layout:
  - "#########"
  - "##1_2_3##"
  - "#S_____S#"
  - "+.......+"
  - "#::.s.::#"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Take one prize, and the others vanish. Both statues then wake as gargoyles."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  "1": {id: altar, gifts: [greatsword, leech-blade, hammer, sickle, plate-armour, rune-robe]}
  "2": {id: altar, gifts: [scythe-charm, hourglass-charm, ember-cloak, icicle-charm, garnet-charm, top-charm]}
  "3": {id: altar, gifts: [ward-charm, chalice-charm, mask-charm, collar-charm, toadstone-charm, snowman-charm]}
  "_": {terrain: carpet}
  S: statue
  ":": {terrain: chasm}
triggers:
  - when: signal_on
    signal: altar
    once: true
    do:
      - {say: The statues spread their wings!}
      - {remove: objects, only: statue, area: [[1, 2], [7, 2]]}
      - do: [{spawn: &woken {id: gargoyle, with: {strategy: chase}}, at: [1, 2]}, {set_awareness: hunting, who: new}]
      - do: [{spawn: *woken, at: [7, 2]}, {set_awareness: hunting, who: new}]

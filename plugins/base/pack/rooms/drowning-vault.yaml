name: The Drowning Vault
depths: [4, 6]
regions: [warrens]
weight: 8
layout:
  - " ####### "
  - "##1.2.3##"
  - "#=~~~~~=#"
  - "#~~~~~~~#"
  - "+.......+"
  - "###.s.###"
  - "  #####  "
legend:
  s:
    id: sign
    text: &terms "Take one prize, and the others vanish. The shallows then flood too deep to wield a weapon in, and an angler rises."
    area: [[1, 1], [7, 5]]
    with: {description: *terms}
  "1": {id: altar, gifts: [axe, flail, sickle, hook, thorn-mail, rune-robe, shadow-cloak]}
  "2": {id: altar, gifts: [ward-charm, chalice-charm, mask-charm, collar-charm, toadstone-charm, snowman-charm]}
  "3": {id: altar, gifts: [owl-charm, moth-charm, pipes-charm, bellows-charm, millstone-charm]}
  "=": {terrain: deep-water}
  "~": {terrain: water}
triggers:
  - when: signal_on
    signal: altar
    once: true
    do:
      - {say: Black water wells up!}
      - {set_terrain: deep-water, area: [[1, 2], [7, 3]]}
      - do: [{spawn: cave-angler, at: [4, 3]}, {set_awareness: hunting, who: new}]

name: Flail
description: Adds 2 damage. A step that ends beside a foe who is hunting you also strikes every foe beside you.
tags: [weapon, metal]
depths: [4, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 65}
behaviours: [{id: gear, damage: 2}]
triggers:
  - when: heard
    event: moved
    range: 0
    if: [{is_hero: true}, {wears: flail}, {awareness: hunting, who: foes, range: 1}]
    do: {attack: foes, range: 1}

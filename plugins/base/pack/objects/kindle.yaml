name: Kindle
description: Casts a spark up to five tiles, for 4 to 6 fire damage, and 2 more for every three depths behind you. It lights the briars, grass, oil and gas that it crosses, melts ice, and raises steam from water.
carry: ability
cooldown: 3
behaviours: [{id: spell, damage: [4, 6], range: 5}]
triggers:
  - when: before_hit
    if: [{kind: fire}, {amount: [4, 99]}, {is_hero: false}]
    do:
      - {if: {depth: [4, 6]}, change_amount: 2}
      - {if: {depth: [7, 99]}, change_amount: 4}

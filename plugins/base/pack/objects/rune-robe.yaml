name: Rune Robe
description: Every third foe to die within five steps makes your abilities ready. It stops no damage, but takes 5% off a foe's chance to hit.
tags: [armour]
depths: [3, 9]
weight: 1
carry: slot
equip: body
variables: {value: 65, runes: 0}
behaviours: [{id: gear, evasion: 1}]
triggers:
  - when: heard
    event: died
    range: 5
    if: [{wears: rune-robe}, {not: {side: hero, who: other}}]
    do:
      - {add: {runes: 1}}
      - if: {at_least: {runes: 3}}
        do:
          - {set: {runes: 0}}
          - {set_cooldown: 0, who: bearer}
          - {show: sparkle}
          - {say: The runes flare. Your abilities are ready.}

name: Salamander Charm
description: Fire cannot touch you, and a foe that hurts you from the next tile catches fire.
tags: [charm]
notable: true
carry: pouch
equip: salamander-charm
variables: {value: 70}
immune: [fire]
triggers:
  - when: hurt
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {within: 1, who: other}]
    do: {afflict: burning}

name: Boathook
description: Adds 1 damage. Use it while you wield it, to strike from up to four tiles away and drag the foe to your side, which costs it a turn. Bosses do not budge.
tags: [weapon]
depths: [2, 7]
weight: 2
carry: slot
equip: weapon
variables: {value: 45}
behaviours: [{id: gear, damage: 1}, {id: reach, range: 4, missile: hook}]
triggers:
  - when: hit
    if:
      - {kind: physical}
      - {health_above: 0, who: other}
      - {within: 4, who: other}
      - not: [{within: 1, who: other}, {tag: boss}]
    do: [{teleport: other, near: bearer, range: 1}, {delay: 100}]

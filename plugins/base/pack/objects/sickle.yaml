name: Sickle
description: Adds 2 damage. A blow that kills takes no time, so you act again at once.
tags: [weapon, metal]
depths: [3, 9]
weight: 2
carry: slot
equip: weapon
variables: {value: 55}
behaviours: [{id: gear, damage: 2}]
triggers:
  - when: hit
    if: [{kind: physical}, {health_below: 1, who: other}]
    do: {delay: -100, who: bearer}

name: Maul
description: Adds 4 damage, and every blow pushes the foe back two tiles. Each swing takes half a turn longer.
tags: [weapon]
depths: [3, 8]
weight: 2
carry: slot
equip: weapon
variables: {value: 55}
behaviours: [{id: gear, damage: 4}, {id: coating, push: 2, chance: 100}]
triggers:
  - {when: hit, if: {kind: physical}, do: {delay: 50, who: bearer}}
  - {when: missed, do: {delay: 50, who: bearer}}

name: Firebrand
description: Adds 1 damage. Each blow sets the foe burning, with any grass, briars, oil or gas on its tile. Monsters are 30% more likely to notice you.
tags: [weapon]
depths: [1, 6]
weight: 2
carry: slot
equip: weapon
variables: {value: 45}
stealth: -30
light: {radius: 2, colour: "#ff9a4a"}
behaviours: [{id: gear, damage: 1}]
triggers:
  - when: hit
    if: {kind: physical}
    do: [{afflict: burning}, {damage_terrain: 1, near: other, damage_kind: fire}]

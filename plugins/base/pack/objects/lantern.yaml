name: Seer's Lantern
description: Shows you every monster within seven steps, through walls. They are 20% more likely to notice you.
tags: [metal]
depths: [1, 7]
weight: 1
carry: slot
equip: off-hand
variables: {value: 45}
stealth: -20
light: {radius: 2, colour: "#8fe3f0"}
triggers:
  - {when: turn, if: {wears: lantern}, do: {detect: monsters, range: 7, turns: 2}}

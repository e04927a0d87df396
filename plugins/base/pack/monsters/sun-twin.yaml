name: Sun Twin
description: Its blows may burn, and it brings the Moon Twin back in six turns.
advice: Wound both, and then finish them together.
tags: [humanoid]
depths: [7, 9]
weight: 4
health: [20, 24]
strength: 6
speed: 9
verbs: [sears]
strategy: {id: chase, range: 7}
behaviours:
  - {id: company, brings: [moon-twin]}
  - {id: twin, partner: moon-twin}
  - {id: venom, status: burning, chance: 25}
immune: [fire]
light: {radius: 2, colour: "#ffd45e"}
senses: {}

name: Sun Twin
description: Its blows burn. It brings the Moon Twin back in six turns, so finish them together.
tags: [humanoid]
depths: [7, 9]
weight: 4
health: [18, 22]
strength: [7, 8]
speed: [8, 10]
verbs: [sears]
strategy: {id: chase, range: 7}
behaviours:
  - {id: company, brings: [moon-twin]}
  - {id: twin, partner: moon-twin}
  - {id: venom, status: burning, chance: 25}
immune: [fire]
light: {radius: 2, colour: "#ffd45e"}
senses: {}

name: Moon Twin
description: Its blows chill. It brings the Sun Twin back in six turns, so finish them together.
tags: [humanoid]
health: [18, 22]
strength: [7, 8]
speed: [8, 10]
verbs: [numbs]
strategy: {id: chase, range: 7}
behaviours:
  - {id: twin, partner: sun-twin}
  - {id: venom, status: chilled, chance: 25}
immune: [cold]
light: {radius: 2, colour: "#8fb4ff"}
senses: {}

name: Moon Twin
description: Its blows chill. It brings the Sun Twin back in six turns, so finish them together.
health: [16, 19]
strength: [6, 7]
speed: [7, 9]
verbs: [numbs]
strategy: {id: chase, range: 7}
behaviours:
  - {id: twin, partner: sun-twin}
  - {id: venom, status: chilled, chance: 25}
immune: [cold]
light: {radius: 2, colour: "#8fb4ff"}

name: Moon Twin
description: Its blows may chill, and it brings the Sun Twin back in six turns.
advice: Wound both, and then finish them together.
tags: [humanoid]
health: [17, 20]
strength: 6
speed: 9
verbs: [numbs]
strategy: {id: chase, range: 7}
behaviours:
  - {id: twin, partner: sun-twin}
  - {id: venom, status: chilled, chance: 25}
immune: [cold]
light: {radius: 2, colour: "#8fb4ff"}
senses: {}

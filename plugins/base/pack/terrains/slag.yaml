name: Slag
description: It burns for 3 on each turn, but soon cools. Water or cold cools it at once.
colour: "#c8502a"
light: {radius: 2, colour: "#ff7a3a"}
damage: 3
kind: fire
covers: true
lasts: [5, 6]
reacts:
  - {to: [water, cold], gone: true, leaves: steam}

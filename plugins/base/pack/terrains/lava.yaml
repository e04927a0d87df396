name: Lava
description: Rock that runs like honey.
colour: "#ff7a2e"
light: {radius: 3, colour: "#ff7a3a"}
swallows: true
damage: [8, 12]
kind: fire
fixed: true
reacts:
  - {to: [cold, water], becomes: obsidian, leaves: steam, say: The lava hardens.}

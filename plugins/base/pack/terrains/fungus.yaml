name: Glowing Fungus
description: It lights whoever walks through it.
colour: "#5fd6b8"
light: {radius: 2, colour: "#5fd6b8"}
stealth: -50
reacts:
  - {to: fire, becomes: ash, leaves: fire}

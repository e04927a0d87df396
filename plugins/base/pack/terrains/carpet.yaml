name: Carpet
description: It was red once, and it still muffles a step.
colour: "#96384a"
stealth: 40
reacts:
  - {to: fire, becomes: ash, leaves: fire}

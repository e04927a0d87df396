name: Tall Grass
description: Anything could be standing in it.
colour: "#4c7a3a"
opaque: true
reacts:
  - {to: fire, becomes: ash, leaves: fire}

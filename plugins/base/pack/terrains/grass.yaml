name: Grass
description: It has been dry for a long time.
colour: "#6f9a48"
joins: [tall-grass]
reacts:
  - {to: fire, becomes: ash, leaves: fire}

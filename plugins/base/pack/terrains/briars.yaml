name: Briars
description: They drag at every step, and would burn fiercely. In time they wither to dry grass.
colour: "#7a8f3c"
slows: 100
lasts: [18, 22]
leaves: grass
reacts:
  - {to: fire, becomes: ash, leaves: {terrain: fire, damage: 2}, conducts: 2, damage: 0, say: The briars catch!}

name: Oil
description: One spark would do.
colour: "#4a3f5c"
slippery: true
reacts:
  - {to: [fire, blast], gone: true, leaves: {terrain: fire, lasts: [5, 8]}, conducts: 3, damage: 0, say: The oil catches!}

name: Rope Bridge
description: Old rope, and older planks.
colour: "#a9794a"
covers: true
reacts:
  - {to: fire, becomes: chasm, leaves: fire, say: The bridge burns!}
  - {to: blast, becomes: chasm, say: The bridge gives way!}

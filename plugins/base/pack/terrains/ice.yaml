name: Ice
description: It will bear anyone's weight.
colour: "#b8e6f5"
slippery: true
covers: true
reacts:
  - {to: [fire, blast], becomes: water, say: The ice gives way.}

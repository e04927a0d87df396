name: Fountain
description: Restores 20 health, once.
light: {radius: 2, colour: "#8fe3f0"}
behaviours: [fountain]

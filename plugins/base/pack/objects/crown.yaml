name: Crown
description: What you came for. Take it, and go home.
light: {radius: 4, colour: "#ffd45e"}
behaviours: [way-down]

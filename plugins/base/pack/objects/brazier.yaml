name: Brazier
description: Too hot to touch.
verbs: [burns]
light: {radius: 4, colour: "#ff9a4a"}
behaviours: [{id: decor, solid: true, hurts: [1, 2], kind: fire}]

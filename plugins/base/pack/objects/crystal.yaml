name: Crystal
description: It keeps a little daylight.
light: {radius: 3, colour: "#6fe3e0"}
behaviours: [{id: decor, solid: true}]

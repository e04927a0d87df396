name: Altar
description: Take what is on one altar, and the gifts on the others vanish.
light: {radius: 2, colour: "#ffd45e"}
behaviours: [{id: altar, gifts: [gift-of-vigour]}]

name: Candles
description: Somebody keeps them lit.
light: {radius: 4, colour: "#ffc878"}
behaviours: [{id: decor, solid: true}]

name: WayDown
description: Stairs to the next depth, on which you regain a quarter of your health. There is no way back.
light: {radius: 2, colour: "#ffd45e"}
behaviours: [{id: way-down, heals: 25}]

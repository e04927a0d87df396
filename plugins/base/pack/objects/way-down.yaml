name: WayDown
description: Stairs to the next depth. There is no way back.
light: {radius: 2, colour: "#ffd45e"}
behaviours: [way-down]

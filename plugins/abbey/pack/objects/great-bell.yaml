name: Great Bell
description: It fell through three floors, frame and all, and has not rung since. Ring it.
light: {radius: 4, colour: "#ffd45e"}
behaviours: [way-down]

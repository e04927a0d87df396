name: Flames
description: They set whoever steps in burning, and soon go out.
light: {radius: 2, colour: "#ff9a4a"}
behaviours: [{id: hazard, status: burning, lasts: [3, 5]}]

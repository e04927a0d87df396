name: Mirror Totem
description: Sends back every bolt at it, or at a friend within two tiles. Blows, arrows and blasts break it.
tags: [construct]
depths: [3, 8]
weight: 2
health: [9, 12]
strength: 0
speed: 0
behaviours: [{id: mirror, shelters: 2}]
light: {radius: 2, colour: "#8fe3f0"}
drops: [coins]

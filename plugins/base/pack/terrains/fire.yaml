name: Fire
was: flames
description: It goes out when there is nothing left to feed it.
layer: air
sprite: flames
colour: "#ff9a4a"
light: {radius: 3, colour: "#ff9a4a"}
damage: 1
status: burning
lasts: [3, 5]
radiates: true
reacts:
  - {to: water, gone: true, leaves: steam}
  - {to: cold, gone: true}

name: Pond
description: Still and green.
was: [mere]
sprite: puddle
colour: "#3a7f6a"
light: {radius: 1, colour: "#88ffcc"}
layer: ground
joins: [rime]
cures: [dull]
slows: 100
noise: 2
stealth: 10
swimmable: true
fixed: true
reacts:
  - {to: frost, chance: 100, becomes: rime, say: The pond freezes., show: dot, noise: 1}
  - {to: spark, conducts: 5, damage: 2}
  - {to: sun, gone: true, leaves: mist}

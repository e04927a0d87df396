name: Steam
description: Shapes in it are hard to make out.
layer: air
colour: "#e4ecf5"
stealth: 50
airborne: true
lasts: [3, 5]
spreads: 1

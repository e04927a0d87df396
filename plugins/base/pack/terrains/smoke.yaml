name: Smoke
description: It takes a while to clear.
layer: air
colour: "#9492ab"
opaque: true
airborne: true
lasts: [8, 12]

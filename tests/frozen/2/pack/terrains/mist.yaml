name: Mist
layer: air
lasts: 30

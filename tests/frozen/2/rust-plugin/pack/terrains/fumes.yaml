name: Fumes
layer: air
lasts: 30

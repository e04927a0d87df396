name: Glare
layer: air
kind: sun
lasts: 3
spreads: 1
radiates: true
leaves: bead

name: Deep Water
description: It is over the head of anyone who cannot swim.
colour: "#2b4f9e"
kind: water
status: floundering
slows: 100
swimmable: true
fixed: true
reacts:
  - {to: lightning, conducts: 16, show: spark, say: Lightning runs through the water!}
  - {to: cold, becomes: ice, conducts: 2, damage: 0, show: frost, say: The water freezes.}
  - {to: fire, leaves: steam}

name: Water
description: It comes up to the ankles.
colour: "#4f8fc9"
joins: [deep-water, ice]
kind: water
noise: 5
fixed: true
reacts:
  - {to: lightning, conducts: 16, show: spark, say: Lightning runs through the water!}
  - {to: cold, becomes: ice, conducts: 2, damage: 0, show: frost, say: The water freezes.}
  - {to: fire, leaves: steam}

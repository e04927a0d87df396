name: Coal Dust
description: Fire or a blast sets off the whole drift at once, for 5 to 7. Water washes it away.
colour: "#2c2a30"
reacts:
  - {to: [fire, blast], becomes: ash, conducts: 12, damage: [5, 7], show: blast, noise: 9, say: The coal dust flashes!}
  - {to: water, gone: true}

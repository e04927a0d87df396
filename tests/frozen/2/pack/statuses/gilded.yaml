name: Gilded
lasting: true
flies: true
sight: 4
disarms: true
stealth: 10
suppresses: true
immune: [soak]
reacts:
  - {to: acid, chance: 100, becomes: dull, damage: 1, leaves: bead, say: The gilt peels., show: dot, noise: 1}
  - {to: void, gone: true}

name: Lantern
description: Heavy enough to swing.
sprite: sword
depths: [2, 4]
weight: 3
behaviours: {id: gear, damage: 1, advantage: 1}
z: 4
facing: north
light: {radius: 3, colour: "#ffffff"}
immune: [fire]
verbs: [scorches]
carry: slot
equip: belt
invisible: false

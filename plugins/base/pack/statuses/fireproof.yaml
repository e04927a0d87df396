name: Fireproof
description: Fire cannot touch it, and its blows set foes burning.
sprite: fiery
colour: "#ff9a4a"
duration: 20
immune: [fire]
behaviours: [{id: venom, status: burning, chance: 100}]

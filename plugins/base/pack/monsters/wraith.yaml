name: Wraith
description: Heals by the harm that it does, and leaves you weak. Kill it quickly.
depths: [7, 9]
weight: 8
health: [18, 22]
strength: [8, 9]
speed: [9, 11]
verbs: [drains]
strategy: chase
body: flier
behaviours: [drain, {id: venom, status: weakened, chance: 20}]
immune: [poison, pinned]

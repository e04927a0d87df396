name: Wraith
description: Heals by the harm that it does, and leaves you weak. Kill it quickly.
tags: [undead, spirit]
depths: [7, 9]
weight: 6
health: [21, 25]
strength: [9, 10]
speed: [10, 12]
verbs: [drains]
strategy: chase
body: flier
behaviours: [drain, {id: venom, status: weakened, chance: 20}]
immune: [poison, pinned]
senses: {memory: 30}

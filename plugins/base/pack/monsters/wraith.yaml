name: Wraith
description: Heals by the harm that it does, and may leave you weak.
advice: Hurt it before it reaches you, and never trade blows slowly.
tags: [undead, spirit]
depths: [7, 9]
weight: 6
health: [24, 29]
strength: 7
speed: 10
verbs: [drains]
strategy: chase
body: flier
behaviours: [drain, {id: venom, status: weakened, chance: 20}]
immune: [poison, pinned]
senses: {memory: 30}

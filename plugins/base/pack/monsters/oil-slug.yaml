name: Oil Slug
description: Leaves a trail of oil, and its bite soaks you, so that fire hurts half as much again.
advice: Light its trail from afar, since fire does 8 more to it, or wash in water.
tags: [ooze]
depths: [4, 6]
regions: [foundry]
weight: 6
health: [20, 24]
strength: 4
speed: 4
verbs: [smears, rasps]
strategy: chase
behaviours:
  - {id: trail, leaves: oil}
  - {id: venom, status: oil-soaked, chance: 100}
  - {id: company, brings: [stoker]}
reacts: [{to: fire, damage: 8, say: The Oil Slug flares up!}]
senses: {sight: 6, sleeps: 10}

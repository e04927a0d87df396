name: Boiler
description: Scalds all round itself a turn after it reddens, for 8 to 10, and floods the floor within two tiles when it dies.
advice: Burst it beside hot iron or lava, and never near a Dynamo.
tags: [construct]
depths: [4, 6]
regions: [foundry]
weight: 5
health: [20, 24]
strength: 4
speed: [4, 5]
verbs: [scalds, barges]
strategy: {id: wind-up, shape: ring, damage: [8, 10], kind: scalding, rest: 3, burst: scald}
behaviours:
  - {id: burst, leaves: water, radius: 2}
  - {id: company, brings: [ingot-golem]}
immune: [poison, scalding]
senses: {sleeps: 10}

name: Black Knight
description: Once he has seen you he follows you down, healed, stronger and ready for what hurt him most.
tags: [humanoid]
depths: [3, 5]
weight: 1
health: [26, 30]
strength: [6, 7]
speed: [5, 6]
pace: 75
strategy: {id: chase, range: 14}
behaviours: [nemesis]
verbs: [cleaves, hews]
drops: [ring-of-revival, scroll-of-enchanting]

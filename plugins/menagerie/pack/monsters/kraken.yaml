name: Kraken
description: It lies unseen in deep water, and drags in whoever comes near. Ice leaves it nowhere to hide.
tags: [beast]
depths: [4, 7]
weight: 4
health: [24, 30]
strength: [8, 10]
speed: [5, 7]
body: swimmer
habitat: deep-water
strategy: {id: hex, pulls: true, range: 3, missile: tongue, rest: 6, then: {id: chase, range: 6}}
behaviours: [submerge]
verbs: [crushes, lashes]

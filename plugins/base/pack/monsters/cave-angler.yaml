name: Cave Angler
description: Its tongue reels you in along a row or a column. Keep off its lines.
tags: [beast]
depths: [4, 7]
weight: 6
health: [20, 25]
strength: [10, 11]
speed: [6, 8]
verbs: [gulps at, chomps]
strategy: {id: hex, pulls: true, missile: tongue, rest: 4, then: {id: hangout, range: 3}}
light: {radius: 2, colour: "#8fe3f0"}
senses: {searches: false}
body: swimmer

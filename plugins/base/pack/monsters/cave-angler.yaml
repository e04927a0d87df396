name: Cave Angler
description: Its tongue reels you in along a row or a column.
advice: Keep off its lines, or let it pull you in and strike first.
tags: [beast]
depths: [4, 6]
regions: [warrens]
weight: 6
health: [24, 29]
strength: [5, 6]
speed: 6
verbs: [gulps at, chomps]
strategy: {id: hex, pulls: true, missile: tongue, rest: 4, then: {id: hangout, range: 3}}
light: {radius: 2, colour: "#8fe3f0"}
senses: {searches: false}
body: swimmer

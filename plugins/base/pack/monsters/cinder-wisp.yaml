name: Cinder Wisp
description: Darts in and out, and leaves flames wherever it has been.
advice: "Do not chase it through its fire: wait for it, or shoot it."
tags: [spirit]
depths: [7, 9]
weight: 7
health: [14, 18]
strength: 6
speed: 10
verbs: [scorches]
strategy: {id: skirmish, steps: 2, then: {id: chase, range: 7}}
body: flier
behaviours: [trail]
immune: [fire]
light: {radius: 3, colour: "#ff9a4a"}
senses: {hearing: 0}

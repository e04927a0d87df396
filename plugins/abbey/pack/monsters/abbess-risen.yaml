name: Ysolde of the Flood
description: There is more water in her than woman. Step back when it gathers round her.
tags: [undead, boss]
health: 100
strength: 11
speed: 10
verbs: [lashes, engulfs]
body: swimmer
strategy: {id: wind-up, shape: ring, damage: [8, 11], rest: 3, burst: frost, then: {id: chase, range: 30}}
immune: [charmed, poison]
light: {radius: 4, colour: "#8fe3f0"}
triggers:
  - when: died
    do: [{signal_off: arena}, {signal_on: amen}]

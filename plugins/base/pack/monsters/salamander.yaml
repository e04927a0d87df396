name: Salamander
description: Bleeds slag when it is hurt, and regains 2 health on each turn in slag, in fire or on hot iron.
advice: Strike, and step back to draw it off the heat.
tags: [beast]
depths: [4, 6]
regions: [foundry]
weight: 5
health: [20, 24]
strength: [5, 6]
speed: [7, 8]
verbs: [bites, lashes]
strategy: chase
immune: [fire]
light: {radius: 1, colour: "#ff9a4a"}
senses: {sleeps: 20}
triggers:
  - {when: hurt, do: {spawn: slag}}
  - when: turn
    if: [{health_below: 100}, {any: [{terrain: slag}, {terrain: hot-iron}, {terrain: fire}]}]
    do: {heal: 2}

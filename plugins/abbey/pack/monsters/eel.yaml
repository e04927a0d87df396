name: Eel
description: It bites harder in water, so fight it from dry stone.
tags: [beast]
health: [8, 11]
strength: 4
speed: 8
verbs: [bites, snaps at]
body: swimmer
strategy: {id: chase, range: 5}
triggers:
  - when: before_hit
    if: {any: [{terrain: water}, {terrain: deep-water}]}
    do: [{change_amount: 2}]

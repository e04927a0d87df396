name: Drowned Monk
description: Slow, strong, and still keeping the hours. He leaves a puddle.
tags: [undead]
health: [15, 19]
strength: [6, 7]
speed: 6
pace: 75
verbs: [clutches, drags at]
body: swimmer
strategy: chase
immune: [poison]
drops: [alms]
drop_chance: 50
triggers:
  - when: noticed
    if: {chance: 40}
    once: true
    do: [{say: "The monk gurgles: \"You are late for Vespers.\""}]
  - when: died
    do: [{spawn: {terrain: water}}]

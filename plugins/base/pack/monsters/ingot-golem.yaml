name: Ingot Golem
description: Takes half damage while it is red-hot, and double for five turns once it is quenched.
advice: Lead it through water, or chill it.
tags: [construct]
depths: [4, 6]
regions: [foundry]
weight: 5
health: [17, 20]
strength: 6
speed: 4
pace: 75
verbs: [hammers, brands]
strategy: chase
statuses: [red-hot]
immune: [fire, poison]
light: {radius: 2, colour: "#ff7a3a"}
senses: {sleeps: 10, memory: 16}
triggers:
  - when: turn
    if: {not: {status: red-hot}}
    once: true
    do: [{set_sprite: ingot-golem-cold}, {light: 0}]

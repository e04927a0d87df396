name: Dynamo
description: Hums for a turn when you stand in water or on hot iron within six steps, and then shocks you for 7 to 9 if you still do.
advice: Stay dry, or step out as it hums.
tags: [construct]
depths: [5, 6]
regions: [foundry]
weight: 6
health: [20, 24]
strength: [4, 5]
speed: [6, 8]
verbs: [pinches, shocks]
strategy: chase
# A Boiler that brought its own company would make three.
behaviours: [{id: company, brings: [{id: boiler, with: {behaviours: [{id: burst, leaves: water, radius: 2}]}}]}]
immune: [lightning, poison]
light: {radius: 2, colour: "#8fe3f0"}
senses: {sleeps: 10}
variables: {hum: 0}
triggers:
  - name: hum
    when: before_decision
    if:
      - {variable: {hum: 0}}
      - {awareness: hunting}
      - {within: 6, who: foe}
      - {in_sight: true, who: foe}
      - any: [{terrain: water, who: foe}, {terrain: deep-water, who: foe}, {terrain: hot-iron, who: foe}]
    do:
      - {cancel: true}
      - {pose: windup}
      - {say: The Dynamo hums. Get to dry ground!}
      - {intend: [7, 9], near: foe, damage_kind: lightning}
      - {set: {hum: 1}}
  - name: shock
    when: before_decision
    if: {variable: {hum: 1}}
    do:
      - {cancel: true}
      - {pose: idle}
      - if: {any: [{terrain: water, who: foe}, {terrain: deep-water, who: foe}, {terrain: hot-iron, who: foe}]}
        do: [{animate: attack}, {shoot: [7, 9], near: foe, damage_kind: lightning, missile: lightning}]
      - {set: {hum: -3}}
  - name: rest
    when: before_decision
    if: {below: {hum: 0}}
    do: {add: {hum: 1}}

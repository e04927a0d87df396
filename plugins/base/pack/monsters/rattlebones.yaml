name: Rattlebones
description: Falls into a heap when it is first killed, unless by fire, and stands up whole three turns later.
advice: Step on the heap to scatter it, or burn it.
tags: [undead]
depths: [7, 9]
weight: 8
health: [14, 18]
strength: [6, 7]
speed: [6, 8]
verbs: [claws, rakes]
strategy: chase
behaviours: [{id: company, brings: [rattlebones]}]
immune: [poison]
senses: {sleeps: 10, memory: 16}
variables: {charred: 0, risen: 0}
triggers:
  - when: before_hurt
    if: {kind: fire}
    do: {set: {charred: 1}}
    otherwise: {set: {charred: 0}}
  - when: died
    if: {variable: {charred: 0, risen: 0}}
    do: [{spawn: stirring-bones}, {remove: me}]

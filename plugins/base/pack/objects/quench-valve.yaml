name: Quench Valve
description: Touch it to flood the floor within two tiles for six turns. It takes twelve to refill.
behaviours: [{id: decor, solid: true}]
variables: {refill: 0}
triggers:
  - when: touched
    if: {variable: {refill: 0}}
    do: [{say: Water gushes out!}, {spawn: {terrain: water, lasts: 6}, range: 2}, {pose: dry}, {set: {refill: 12}}]
    otherwise: {say: The valve only drips.}
  - when: turn
    if: {at_least: {refill: 1}}
    do: [{add: {refill: -1}}, {if: {variable: {refill: 0}}, pose: idle}]

name: Giant Mole
description: Tunnels to your tile from up to five steps away, through walls too, and bursts up a turn later for 9 to 12.
advice: Step off the mark, and strike while it lies stunned. Pinned, it cannot dig.
tags: [beast]
depths: [4, 6]
regions: [warrens]
weight: 7
health: [27, 32]
strength: [5, 6]
speed: [5, 6]
verbs: [claws, batters]
strategy: {id: chase, range: 7}
senses: {sight: 5, through_walls: true}
# `burrow` is 7 on the turn of the marking, 6 on that of the blow, and 0 when it can dig again.
variables: {burrow: 0}
triggers:
  - when: before_decision
    do:
      - {if: {variable: {burrow: [6, 7]}}, cancel: true}
      - if: [{variable: {burrow: 0}}, {within: 5, who: foe}, {not: [{within: 1, who: foe}, {status: pinned}]}]
        do:
          - {cancel: true, set: {burrow: 7}, pose: windup}
          - {spawn: molehill, near: foe}
  - when: turn
    if: {at_least: {burrow: 1}}
    do: {add: {burrow: -1}}
  - when: died
    do: {remove: objects, only: molehill, range: 5}

name: Slinger
description: Lobs a stone over its friends every third turn, which lands on the marked tile a turn later for 4 to 6.
advice: Keep moving, and lead its friends under the stones. It cannot lob at the next tile.
tags: [humanoid]
depths: [2, 3]
weight: 5
health: [6, 8]
strength: 2
speed: [5, 7]
verbs: [catches]
strategy: chase
drops: [{id: coins, amount: [3, 6]}]
drop_chance: 40
senses: {}
variables: {reload: 0}
triggers:
  - when: before_decision
    if: [{within: 4, who: foe}, {in_sight: true, who: foe}, {not: {within: 1, who: foe}}]
    do:
      - {cancel: true}
      - if: {variable: {reload: 0}}
        do: [{animate: attack, set: {reload: 3}}, {spawn: falling-stone, near: foe}]
  - when: turn
    if: {at_least: {reload: 1}}
    do: {add: {reload: -1}}

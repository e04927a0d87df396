name: Mantis
description: Stops short of you with its claws raised, and cuts whoever steps beside it for 5.
advice: Wait for it to come to you, or leap in.
tags: [insect]
depths: [1, 3]
weight: 9
health: [10, 12]
strength: [2, 3]
speed: [6, 7]
verbs: [slashes, cuts]
strategy: {id: chase, range: 8}
senses: {sight: 7}
variables: {patience: 0}
triggers:
  - when: before_decision
    if:
      - {variable: {patience: 0}}
      - {within: 3, who: foe}
      - {in_sight: true, who: foe}
      - {not: {within: 1, who: foe}}
    do: [{cancel: true, set: {patience: 8}}, {afflict: watchful, who: me}, {intend: 5, near: me, range: 1, turns: 2}]
  - when: turn
    if: {at_least: {patience: 1}}
    do: {add: {patience: -1}}

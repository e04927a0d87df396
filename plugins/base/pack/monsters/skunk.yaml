name: Skunk
description: When it is hurt, it marks the four tiles round it, and then sprays friend and foe there for 5 to 7.
advice: Strike once and step back, best of all while its friends are beside it.
tags: [beast]
depths: [1, 3]
weight: 9
health: [12, 16]
strength: [2, 3]
speed: [5, 6]
verbs: [catches]
strategy: {id: chase, range: 8}
senses: {sight: 6, sleeps: 10}
# `spray` is 2 on the turn of the marking, and 1 on that of the blow.
variables: {startled: 0, spray: 0}
triggers:
  - when: hurt
    if: [{variable: {spray: 0}}, {not: {kind: stench}}]
    do: {set: {startled: 1}}
  - when: before_decision
    do:
      - if: {variable: {spray: 1}}
        do:
          - {cancel: true, animate: attack}
          - {show: spores, range: 1}
          - {damage: [5, 7], who: foes, range: 1, damage_kind: stench}
          - {damage: [5, 7], who: friends, range: 1, damage_kind: stench}
      - {if: {variable: {startled: 1}}, set: {startled: 0, spray: 2}, say: The Skunk lifts its tail!}
      - if: {variable: {spray: 2}}
        do: [{cancel: true, pose: windup}, {intend: [5, 7], near: me, range: 1, damage_kind: stench}]
  - when: turn
    if: {at_least: {spray: 1}}
    do: [{add: {spray: -1}}, {if: {variable: {spray: 0}}, pose: idle, cancel_intent: true}]
  - when: moved
    if: {at_least: {spray: 1}}
    do: {set: {spray: 0}, pose: idle}

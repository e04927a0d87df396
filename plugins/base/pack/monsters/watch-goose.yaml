name: Watch Goose
description: Draws breath for three turns when you come within four steps, and then honks for every foe within twelve.
advice: Go for it first, since any wound knocks the breath out of it for good.
tags: [beast]
depths: [2, 3]
weight: 6
health: [8, 11]
strength: [2, 3]
speed: [6, 8]
verbs: [pecks, buffets]
strategy: chase
body: swimmer
behaviours: [{id: company, brings: [pink-slime]}]
senses: {}
# `breath` counts up to the honk, and is 9 once that is spent.
variables: {breath: 0}
triggers:
  - when: before_decision
    do:
      - if: {variable: {breath: 3}}
        do:
          - {cancel: true, set: {breath: 9}, pose: idle, say: HONK! The whole cellar has heard.}
          - {show: wail}
          - {set_awareness: hunting, who: friends, range: 12}
      - {if: {variable: {breath: [1, 2]}}, cancel: true, add: {breath: 1}}
      - if: [{variable: {breath: 0}}, {within: 4, who: foe}, {in_sight: true, who: foe}]
        do: {cancel: true, set: {breath: 1}, pose: windup, say: The Watch Goose draws a great breath!}
  - when: hurt
    do:
      - {if: {variable: {breath: [1, 3]}}, pose: idle, say: The Watch Goose can only wheeze.}
      - {set: {breath: 9}}

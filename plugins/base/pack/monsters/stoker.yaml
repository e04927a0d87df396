name: Stoker
description: Shovels coal dust all round you, and three turns later throws an ember, for 1 or 2, or 5 to 7 in the dust.
advice: Get off the dust before the ember comes, and leave its friends standing in it.
tags: [beast]
depths: [4, 6]
regions: [foundry]
weight: 6
health: [18, 22]
strength: [4, 5]
speed: [5, 7]
verbs: [whacks]
strategy: chase
senses: {sleeps: 10}
variables: {stoking: 0}
triggers:
  - name: shovel
    when: before_decision
    if: [{variable: {stoking: 0}}, {awareness: hunting}, {within: 4, who: foe}, {in_sight: true, who: foe}]
    do:
      - {cancel: true}
      - {animate: attack}
      - {say: The Stoker shovels coal dust!}
      - {spawn: coal-dust, near: foe, range: 1}
      - {set: {stoking: 1}}
  - name: ember
    when: before_decision
    if: {at_least: {stoking: 1}}
    do:
      - {if: {variable: {stoking: [1, 3]}}, cancel: true}
      - {if: {variable: {stoking: 1}}, pose: windup}
      - {if: {variable: {stoking: 2}}, say: The Stoker blows on an ember.}
      - if: {variable: {stoking: 3}}
        do:
          - {pose: idle}
          - {animate: attack}
          # The flash spares whoever the ember has just hurt, so the ember does its damage.
          - {if: {terrain: coal-dust, who: foe}, shoot: [5, 7], near: foe, damage_kind: fire, missile: firebolt}
          - {if: {not: {terrain: coal-dust, who: foe}}, shoot: [1, 2], near: foe, damage_kind: fire, missile: firebolt}
      - {add: {stoking: 1}}
      - {if: {variable: {stoking: 7}}, set: {stoking: 0}}

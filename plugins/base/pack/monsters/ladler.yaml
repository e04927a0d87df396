name: Ladler
description: Lobs slag at your tile from up to five steps, which lands a turn later for 7 to 9 and lies there burning.
advice: Keep moving as you close in, and let the slag fall in its friends' way.
tags: [humanoid]
depths: [4, 6]
regions: [foundry]
weight: 7
health: [18, 22]
strength: [4, 5]
speed: [6, 7]
verbs: [clouts, prods]
strategy: chase
senses: {sleeps: 10}
variables: {refill: 0}
triggers:
  - when: before_decision
    if: [{below: {refill: 1}}, {awareness: hunting}, {within: 5, who: foe}, {in_sight: true, who: foe}]
    do:
      - {cancel: true}
      - {animate: attack}
      - {say: The Ladler flings its slag high!}
      - {spawn: falling-slag, near: foe}
      - {set: {refill: 3}}
    otherwise: {if: {at_least: {refill: 1}}, add: {refill: -1}}

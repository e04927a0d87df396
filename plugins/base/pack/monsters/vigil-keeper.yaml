name: Vigil Keeper
description: Keeps to its post, and spends one of its three candles to save any friend that would die within two steps.
advice: Kill it first, push it away, or draw its friends out of the light.
tags: [undead, humanoid]
depths: [7, 9]
weight: 5
health: [18, 22]
strength: 6
speed: [5, 6]
verbs: [singes, clubs]
strategy: {id: hangout, range: 3, roam: 1}
behaviours: [{id: company, brings: [shield-skeleton]}]
immune: [poison]
light: {radius: 2, colour: "#ffd45e"}
drops: [health-potion]
drop_chance: 20
senses: {searches: false}
variables: {candles: 3}
triggers:
  - when: before_death
    range: 2
    if:
      - {at_least: {candles: 1}}
      - {side: dungeon}
      - {side: dungeon, who: other}
      - {not: [{is: vigil-keeper}, {tag: boss}]}
    do:
      - {cancel: true, add: {candles: -1}}
      - {show: sparkle, near: other}
      - {say: "A candle goes out in its place, leaving {candles}."}

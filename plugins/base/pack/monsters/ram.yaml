name: Ram
description: Butts the Shepherd's foes, and may knock them back. It will not take the stairs. Those called from depth 4 are stronger, and again from depth 7.
tags: [beast]
health: 14
strength: 6
speed: 6
verbs: [butts, rams]
side: hero
strategy: ally
behaviours: [{id: knockback, chance: 25}]
triggers:
  - when: spawned
    do:
      - {if: {depth: [4, 6]}, change_stats: {health: 6, strength: 2}}
      - {if: {depth: [7, 99]}, change_stats: {health: 12, strength: 4}}
  - {when: leaving, do: {remove: me}}

name: Slumberer
description: A horror that sleeps through all but a wound, a din close by or a foe on the next tile, and then hits very hard.
advice: Keep two steps away and make no noise. If it wakes, run, for it is slow and keeps to its lair.
tags: [beast]
notable: true
health: 60
strength: 12
speed: 6
pace: 75
verbs: [mauls, crushes]
strategy: {id: hangout, range: 5, roam: 0}
awareness: asleep
immune: [charmed]
drops: [heart]
senses: {sight: 2, hearing: 70, searches: false, through_walls: true}
variables: {drowsy: 0}
triggers:
  - when: spawned
    do:
      - {pose: sleep}
      - {if: {depth: [4, 6]}, set_stats: {health: 90, strength: 17}}
      - {if: {depth: [7, 99]}, set_stats: {health: 120, strength: 22}}
  - when: noticed
    do: [{pose: idle, say: The Slumberer opens its eyes!}, {show: wail}, {delay: 100, who: me}]
  - when: turn
    if: {not: [{awareness: asleep}, {exists: foes, range: 5}]}
    do:
      - {add: {drowsy: 1}}
      - if: {at_least: {drowsy: 10}}
        do: [{heal: 120}, {set_awareness: asleep, pose: sleep, set: {drowsy: 0}}]
    otherwise: {if: {at_least: {drowsy: 1}}, set: {drowsy: 0}}

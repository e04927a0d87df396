name: Cave Tortoise
description: Its shell halves all harm, but a push turns it on its back for four turns, where it takes double.
advice: Push it over, or step away between its slow bites.
tags: [beast]
depths: [4, 6]
regions: [warrens]
weight: 7
health: [18, 21]
strength: 6
speed: 4
pace: 50
verbs: [snaps at, crunches]
strategy: chase
drops: [stone-potion]
drop_chance: 20
senses: {sight: 6, sleeps: 10, memory: 12}
triggers:
  - when: before_hurt
    if: [{not: {status: upended}}, {amount: [2, 1000]}]
    do: {scale_amount: 50}
  - when: before_action
    if: {kind: slide}
    do: {afflict: upended, who: me}

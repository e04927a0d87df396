name: Hedgehog
description: Curls up for a turn when it is hurt, and its quills then do 4 to whoever hurts it from the next tile.
advice: Strike, wait for it to uncurl, and strike again.
tags: [beast]
depths: [1, 3]
weight: 9
health: [13, 16]
strength: 2
speed: [4, 5]
verbs: [pricks]
strategy: {id: chase, range: 8}
senses: {sight: 6, sleeps: 10}
triggers:
  - when: hurt
    if: {not: [{status: bristling}, {status: stunned}]}
    do: {afflict: bristling, who: me}

name: Badger
description: Each wound makes it bite 2 harder, up to 6, until it goes two turns without one.
advice: Use few, heavy blows, and back away between them while it cools.
tags: [beast]
depths: [4, 6]
regions: [warrens]
weight: 7
health: [27, 31]
strength: 4
speed: [6, 7]
verbs: [bites, savages]
strategy: chase
senses: {sight: 6, sleeps: 30}
variables: {grudge: 0}
triggers:
  - when: hurt
    do: [{if: {below: {grudge: 3}}, add: {grudge: 1}}, {afflict: riled, who: me}]

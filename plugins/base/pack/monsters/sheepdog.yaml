name: Sheepdog
description: Keeps at the Shepherd's heel, and goes for her foes. It is stronger from depth 4, and again from depth 7. If it falls, it is back on the next depth.
tags: [beast]
health: 18
strength: 5
speed: 10
verbs: [nips, bites]
side: hero
strategy: ally
triggers:
  - when: spawned
    do:
      - {if: {depth: [4, 6]}, change_stats: {health: 8, strength: 2}}
      - {if: {depth: [7, 99]}, change_stats: {health: 16, strength: 4}}
  # The Shepherd brings a fresh one to each depth.
  - {when: leaving, do: {remove: me}}

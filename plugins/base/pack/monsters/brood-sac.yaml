name: Brood Sac
description: Hatches two spiderlings once its mother is roused, and throbs for two turns first.
advice: Any blow bursts it, and fire runs to it through the fungus.
tags: [insect]
health: 1
strength: 0
speed: 0
immune: [charmed, poison]
variables: {hatches: 6}
triggers:
  - when: turn
    if: {at_least: {roused: 1}, who: monsters, only: brood-mother, range: 20}
    do:
      - add: {hatches: -1}
      - {if: {variable: {hatches: 2}}, pose: throb, say: A sac throbs.}
      - if: {below: {hatches: 1}}
        do:
          - say: A sac hatches!
          - {spawn: spiderling, range: 2, count: 2}
          - remove: me

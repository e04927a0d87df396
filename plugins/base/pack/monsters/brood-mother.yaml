name: Brood Mother
description: Holds the Great Key, webs you for her young, and once hurt stabs down a line and brings the roof down.
advice: Break or burn her sacs early, and lead her under the falling stones.
tags: [insect, boss]
notable: true
health: 124
strength: 6
speed: 8
verbs: [bites, stabs]
strategy:
  id: phases
  cry: The Brood Mother rears up, and hammers at the roof!
  below: 65
  first: {id: hex, status: pinned, missile: web-shot, rest: 7, then: {id: chase, range: 2048}}
  then: {id: wind-up, shape: line, reach: 4, damage: [11, 15], rest: 2, kind: piercing, burst: slash, then: {id: chase, range: 2048}}
behaviours: [{id: venom, chance: 25, turns: 3}]
immune: [charmed, pinned, poison]
inventory: [great-key]
drops: [health-potion]
variables: {roused: 0}
triggers:
  - name: waits
    when: before_decision
    if: {variable: {roused: 0}}
    do:
      - {if: [{within: 4}, {in_sight: true}], set: {roused: 1}}
      - cancel: true
  - {name: provoked, when: hurt, do: {set: {roused: 1}}}
  - when: changed
    variable: roused
    once: true
    do: {announce: "The Brood Mother unfolds her legs, and her sacs begin to stir."}
  - name: roof
    when: turn
    every: 4
    if: [{health_below: 65}, {within: 8}, {in_sight: true}, {not: {status: pinned, who: hero}}]
    do: {spawn: roof-stone, near: hero}
  - name: shriek
    when: hurt
    if: {health_below: 33}
    once: true
    do:
      - announce: The Brood Mother shrieks for the last of her young!
      - animate: cast
      - {set: {hatches: 3}, who: monsters, only: brood-sac, range: 20}
  - when: died
    do: {kill: monsters, only: brood-sac, range: 20}

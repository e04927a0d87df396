name: Rat King
description: Holds the Great Key, calls rats from their holes, and at two thirds of his health sweeps, charges and shakes the braziers.
advice: Stamp the holes shut, step off his marks, and tip a brazier as he follows you.
tags: [beast, boss]
notable: true
health: 96
strength: 6
speed: 7
verbs: [clubs, bites]
strategy:
  id: phases
  cry: The Rat King throws off his cape, and stamps until the braziers shake!
  below: 66
  first: {id: wind-up, damage: [8, 11], rest: 2, then: {id: chase, range: 2048}}
  then:
    id: wind-up
    shape: ring
    damage: [8, 11]
    rest: 3
    kind: slashing
    burst: slash
    then: {id: wind-up, shape: charge, reach: 5, damage: [8, 11], rest: 5, then: {id: chase, range: 2048}}
immune: [charmed]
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
    do: {announce: "The Rat King looks up from his supper, and whistles at the rat holes."}

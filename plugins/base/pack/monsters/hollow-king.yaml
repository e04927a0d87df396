name: Hollow King
description: Holds the Great Key, cuts down a line, feeds on his lamps, and at the last lets the floor fall.
advice: Put out his lamps first, step off his marks, and leave the cracked floor before the end.
tags: [undead, boss]
notable: true
health: 190
strength: 8
speed: 9
verbs: [cleaves, smites]
strategy:
  id: phases
  cry: The Hollow King roars, and the dead answer!
  below: 66
  first: {id: wind-up, shape: line, reach: 5, damage: [14, 18], rest: 2, kind: slashing, burst: slash, then: {id: chase, range: 2048}}
  then:
    id: summoner
    minions: [shield-skeleton]
    at_once: 1
    total: 1
    then:
      id: wind-up
      shape: ring
      damage: [14, 18]
      rest: 3
      kind: slashing
      burst: slash
      then: {id: wind-up, shape: line, reach: 5, damage: [14, 18], rest: 5, kind: slashing, burst: slash, then: {id: chase, range: 2048}}
immune: [charmed, poison]
inventory: [great-key]
light: {radius: 3, colour: "#8fb4ff"}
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
    do: {announce: "You have come a long way, says the Hollow King, to kneel."}
  - name: rises
    when: hurt
    if: {health_below: 40}
    once: true
    do:
      - announce: The Hollow King rises into the air, and the floor begins to fall!
      - animate: cast
      - {afflict: unbound, who: me}
  # Or she could be left on an island.
  - when: died
    do: [{announce: "The fallen stones rise, and knit together."}, {clear_terrain: chasm, range: 12}]

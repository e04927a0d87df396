name: Abbess Ysolde
description: She prayed for rain, and will not be interrupted. Keep off the line of her crozier.
tags: [undead, boss]
health: 100
strength: 10
speed: 10
verbs: [smites, hooks]
body: swimmer
strategy: {id: wind-up, shape: line, reach: 4, damage: [7, 10], rest: 3, then: {id: chase, range: 30}}
immune: [charmed, poison]
light: {radius: 3, colour: "#8fe3f0"}
triggers:
  # The gate behind the hero has `none_of: [arena]`, and is nine steps away.
  - when: entered
    range: 8
    once: true
    do:
      - announce: The gate falls behind you. "Forty years, and I had nearly finished. Kneel."
      - signal_on: arena
  # Until then she stays at her prayers, so that nobody can lure her out.
  - when: before_decision
    if: [{signal_off: arena}]
    do: [{cancel: true}]
  # Her second form keeps her share of health.
  - when: hurt
    if: [{health_below: 50}]
    once: true
    do:
      - announce: Her veil tears, and the flood stands up in her. "Children! To me!"
      - {spawn: {terrain: base:water}, range: 2}
      - {spawn: eel, count: 2}
      - transform: abbess-risen
  # In case one blow takes her from over half to none.
  - when: died
    do: [{signal_off: arena}, {signal_on: amen}]

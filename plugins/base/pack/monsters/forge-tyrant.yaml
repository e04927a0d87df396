name: Forge Tyrant
description: Too heavy to push, he hammers what he marks, and twice stokes himself white-hot. He has the Great Key.
advice: Step off the marks, and open a Quench Valve on him while he is white-hot.
tags: [humanoid, boss]
notable: true
health: 124
strength: [6, 7]
speed: 7
verbs: [batters, backhands]
strategy:
  id: phases
  below: 67
  cry: The Forge Tyrant roars, "Pour!"
  first: {id: wind-up, shape: line, reach: 4, damage: [10, 13], rest: 2, then: {id: chase, range: 2048}}
  then:
    id: phases
    below: 34
    cry: The Forge Tyrant roars, "Open the vents!"
    first: {id: wind-up, reach: 2, damage: [10, 13], rest: 2, then: {id: chase, range: 2048}}
    then: {id: wind-up, shape: ring, damage: [11, 14], rest: 2, burst: slash, then: {id: chase, range: 2048}}
immune: [charmed, fire]
inventory: [great-key]
drops: [health-potion]
light: {radius: 3, colour: "#ff7a3a"}
triggers:
  - name: pour
    when: hurt
    if: {health_below: 67}
    once: true
    do: [{afflict: white-hot, who: me}, {if: {health_above: 33}, signal_on: pour}]
  - name: vents
    when: hurt
    if: {health_below: 34}
    once: true
    do: [{cure: quenched}, {afflict: white-hot, who: me}, {signal_off: pour}, {signal_on: vents}]
  - {when: before_action, if: {kind: slide}, do: {cancel: true}}
  - {when: died, do: [{signal_off: pour}, {signal_off: vents}, {say: The great forge goes cold.}]}

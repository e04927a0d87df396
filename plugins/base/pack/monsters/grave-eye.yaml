name: Grave Eye
description: Its stare reaches four steps, past its friends, and does 1 more on each turn that it holds you, up to 4.
advice: Break its line of sight to start it over, or push it, which makes it blink.
tags: [undead, spirit]
depths: [7, 9]
weight: 3
health: [18, 22]
strength: 6
speed: [5, 7]
verbs: [withers]
strategy: chase
body: flier
immune: [poison]
light: {radius: 2, colour: "#bd97f2"}
senses: {hearing: 0}
variables: {stare: 0}
triggers:
  - when: before_decision
    if: [{within: 4, who: foe}, {in_sight: true, who: foe}]
    do:
      - {cancel: true}
      - {if: {variable: {stare: 0}}, pose: windup, say: The Grave Eye opens wide.}
      - {if: {at_least: {stare: 1}}, animate: attack}
      - {if: {variable: {stare: 1}}, damage: 1, who: foe, damage_kind: gaze}
      - {if: {variable: {stare: 2}}, damage: 2, who: foe, damage_kind: gaze}
      - {if: {variable: {stare: 3}}, damage: 3, who: foe, damage_kind: gaze}
      - {if: {variable: {stare: 4}}, damage: 4, who: foe, damage_kind: gaze}
      - {if: {below: {stare: 4}}, add: {stare: 1}}
    otherwise: {if: {at_least: {stare: 1}}, set: {stare: 0}, pose: idle}
  - when: moved
    if: {at_least: {stare: 1}}
    do: {set: {stare: 0}, pose: idle}

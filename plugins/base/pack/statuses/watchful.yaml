name: Watchful
description: Stands still, and cuts the first foe who steps beside it for 5. A leap gets past, and a wound or a push ends it.
sprite: watchful
colour: "#a4e05c"
duration: 3
stacking: ignore
triggers:
  - {when: spawned, do: [{pose: windup}, {set: {approached: 0}, who: me}]}
  - when: before_decision
    if: {within: 1, who: foe}
    do: {cure: watchful}
    otherwise: {cancel: true}
  # A leap is a move too, so it notes whether the last action near it was a step.
  - when: before_action
    range: 2
    if: {kind: step}
    do: {set: {approached: 1}, who: me}
    otherwise: {set: {approached: 0}, who: me}
  - when: heard
    event: moved
    range: 1
    if: [{variable: {approached: 1}, who: me}, {side: hero, who: other}, {side: dungeon}]
    do: [{animate: attack}, {show: slash, near: other}, {damage: 5}, {cure: watchful}]
  - {when: hurt, do: {cure: watchful}}
  - {when: moved, do: {cure: watchful}}
  - {when: ended, do: {pose: idle, cancel_intent: true}}

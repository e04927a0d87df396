name: NAME
description: Marks your tile, and then smashes it. Below half health it calls for help, and sweeps all round itself.
advice: Step off the marks, and strike while it recovers.
sprite: base:ogre
tags: [humanoid, boss]
notable: true
health: 70
strength: 6
speed: 7
verbs: [clubs]
immune: [charmed]
# It follows `first` until its health is under `below` percent, and `then` from there on.
strategy:
  id: base:phases
  below: 50
  cry: NAME roars, and begins to swing wildly!
  first: {id: base:wind-up, shape: tile, damage: [7, 10], rest: 2}
  then: {id: base:wind-up, shape: ring, damage: [8, 11], rest: 2}
drops: [base:heart]
triggers:
  # Without `once`, every wound below half health would bring more help.
  - when: hurt
    if: {health_below: 50}
    once: true
    do:
      - announce: NAME calls for help!
      - {spawn: base:spiderling, count: 2}

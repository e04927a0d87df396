name: Stirring Bones
description: They stand up again three turns after they fell. A step on them, a fire or a blast scatters them.
reacts: [{to: [fire, blast], gone: true, say: The bones crumble.}]
variables: {knitting: 0}
triggers:
  - when: entered
    by: anyone
    if: {side: hero, who: other}
    do: [{say: The bones scatter.}, {show: slam}, {remove: me}]
  - when: turn
    do:
      - {add: {knitting: 1}}
      - if: {at_least: {knitting: 4}}
        do:
          - {say: The bones stand up again!}
          - {spawn: rattlebones}
          - {set: {risen: 1}, who: new}
          - {remove: me}

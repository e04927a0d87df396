name: Riled
description: Bites 2 harder for each fresh wound, up to 6.
sprite: riled
colour: "#d43d51"
duration: 2
triggers:
  - {when: spawned, do: {pose: snarl}}
  - when: before_hit
    do:
      - {if: {at_least: {grudge: 1}, who: me}, change_amount: 2}
      - {if: {at_least: {grudge: 2}, who: me}, change_amount: 2}
      - {if: {at_least: {grudge: 3}, who: me}, change_amount: 2}
  - {when: ended, do: [{pose: idle}, {set: {grudge: 0}, who: me}]}

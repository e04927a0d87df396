name: Rat Hole
description: Once the Rat King is roused, a rat comes out every nine turns, three in all. Step on it to stamp it shut, or burn it out.
z: 1
variables: {due: 2, litter: 3}
reacts: [{to: [fire, blast], becomes: stopped-hole}]
triggers:
  - when: entered
    do: {transform: stopped-hole}
  - when: turn
    if: [{within: 16, who: hero}, {at_least: {roused: 1}, who: monsters, only: rat-king, range: 20}]
    do:
      - add: {due: -1}
      - {if: {variable: {due: 1}}, pose: eyes}
      - if: {below: {due: 1}}
        do:
          - {say: A rat squeezes out of its hole., pose: idle}
          - {set: {due: 9}, add: {litter: -1}}
          - spawn: {id: rat, with: {strategy: {id: chase, range: 20}, senses: {through_walls: true}, awareness: hunting}}
          - {if: {variable: {litter: 0}}, transform: stopped-hole}

extends: stage
layout:
  - "#########"
  - "#@.#....#"
  - "#########"
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {reveal_tiles: 9}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {forget_tiles: 1, at: [7, 1]}
            - {add: {step: 1}}
moves: ability:1*2
expect:
  explored: 4

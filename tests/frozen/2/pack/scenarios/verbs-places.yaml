extends: stage
things:
  - {id: doll, at: [5, 1]}
  - {terrain: pond, at: [7, 1]}
  - {terrain: mist, at: [7, 2]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {swap: foes}
            - {damage_terrain: 1, at: [7, 1], damage_kind: frost}
            - {clear_terrain: mist, at: [7, 2]}
            - {set_terrain: plank, area: [[1, 3], [3, 3]]}
            - {set_tile: wall, at: [6, 3]}
            - {intend: [2, 4], at: [4, 2], damage_kind: sun, turns: 9}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {teleport: foes, at: [2, 2]}
            - {clone: foes, at: [3, 2]}
            - {rename: Twin, who: new}
            - {spawn: newt, near: hero, range: 1, count: 2, joins: neutral}
            - {cancel_intent: true}
            - {threaten: 5, area: [[4, 3], [5, 3]]}
            - {set_tile: floor, at: [6, 3]}
            - {add: {step: 1}}
moves: ability:1*2
expect:
  hero: {at: [5, 1]}
  marks: 2
  things:
    - {kind: doll, at: [2, 2]}
    - {kind: doll, at: [3, 2], name: Twin}
    - {kind: newt, side: neutral, count: 2}
  terrain: [{kind: rime, at: [7, 1]}, {kind: mist, count: 0}, {kind: plank, count: 3}]
  events:
    - {type: terrain, terrain: rime, count: 1}

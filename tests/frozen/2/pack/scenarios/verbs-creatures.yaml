extends: stage
things:
  - {id: doll, at: [3, 1]}
  - {id: doll, at: [4, 1]}
  - {id: doll, at: [5, 1]}
  - {id: doll, at: [6, 1]}
  - {id: doll, at: [7, 1]}
  - {id: doll, at: [3, 3]}
  - {id: doll, at: [4, 3]}
  - {id: doll, at: [5, 3]}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {shoot: 3, at: [3, 1], damage_kind: spark, missile: dot}
            - {change_stats: {health: 5, strength: 2, speed: 3, pace: 10}, at: [4, 1]}
            - {set_stats: {health: 8, strength: 4, speed: 6, pace: 50}, at: [5, 1]}
            - {kill: creatures, at: [6, 1]}
            - {change_side: hero, at: [7, 1]}
            - {hide: monsters, area: [[3, 3], [4, 3]]}
            - {disguise: stool, at: [5, 3]}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {revive: corpses}
            - {reveal: monsters, at: [4, 3]}
            - {detect: monsters, at: [3, 3], turns: 3}
            - {rename: Pal, who: friends}
            - {describe: A friend., who: friends}
            - {set_sprite: big-dot, who: friends}
            - {light: 2, colour: "#ff8800", who: friends}
            - {face: south}
            - {animate: bow}
            - {pose: bow}
            - {show: dot, at: [2, 2]}
            - {do: [{say: Done.}, {announce: "{beads} beads, {{beads}}."}]}
            - {add: {step: 1}}
moves: ability:1 reload ability:1
expect:
  things:
    - {kind: doll, at: [3, 1], health: 17}
    - {kind: doll, at: [4, 1], max_health: 25, strength: 3, speed: 3}
    - {kind: doll, at: [5, 1], max_health: 8, strength: 4, speed: 6}
    - {kind: doll, at: [6, 1], dead: false, health: 20}
    - {kind: doll, at: [7, 1], side: hero, name: Pal}
    - {kind: doll, at: [3, 3], hidden: true}
    - {kind: doll, at: [4, 3], hidden: false}
    - {kind: doll, at: [5, 3], disguised: true}
  events:
    - {text: "Done."}
    - {text: "10 beads, {beads}."}
    - {type: animate, count: 2}
    - {type: show, count: 1}

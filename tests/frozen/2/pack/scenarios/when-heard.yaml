extends: stage
things:
  - id: stool
    at: [4, 2]
    with:
      triggers:
        - {when: heard, event: moved, do: {announce: Heard moved.}}
        - {when: heard, event: attacked, do: {announce: Heard attacked.}}
        - {when: heard, event: damaged, do: {announce: Heard damaged.}}
        - {when: heard, event: healed, do: {announce: Heard healed.}}
        - {when: heard, event: afflicted, do: {announce: Heard afflicted.}}
        - {when: heard, event: cured, do: {announce: Heard cured.}}
        - {when: heard, event: died, do: {announce: Heard died.}}
        - {when: heard, event: spawned, do: {announce: Heard spawned.}}
        - {when: heard, event: removed, do: {announce: Heard removed.}}
        - {when: heard, event: operated, do: {announce: Heard operated.}}
        - {when: heard, event: took, do: {announce: Heard took.}}
        - {when: heard, event: dropped, do: {announce: Heard dropped.}}
        - {when: heard, event: equipped, do: {announce: Heard equipped.}}
        - {when: heard, event: used, do: {announce: Heard used.}}
        - {when: heard, event: transformed, do: {announce: Heard transformed.}}
        - {when: heard, event: terrain, do: {announce: Heard terrain.}}
        - {when: heard, event: noise, do: {announce: Heard noise.}}
        - {when: heard, event: awareness, do: {announce: Heard awareness.}}
  - {id: ring, at: [2, 1]}
  - {id: lever, at: [2, 2], signal: bell}
  - {id: gate, at: [7, 3], any_of: [bell]}
  - {id: doll, at: [3, 1], with: {senses: {sight: 1}}}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          if: {variable: {step: 0}}
          do:
            - {heal: 1, at: [3, 1]}
            - {afflict: dull, at: [3, 1]}
            - {cure: dull, at: [3, 1]}
            - {set_awareness: asleep, at: [3, 1]}
            - {set_terrain: rime, at: [5, 1]}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 1}}
          do:
            - {transform: newt, at: [3, 1]}
            - {noise: 2}
            - {spawn: bead, at: [6, 1]}
            - {add: {step: 1}}
        - when: used
          if: {variable: {step: 2}}
          do:
            - {kill: foes}
            - {remove: objects, only: bead}
            - {add: {step: 1}}
moves: e use:1 drop:1 s e ability:1*3
expect:
  events:
    - {text: "Heard moved."}
    - {text: "Heard attacked."}
    - {text: "Heard damaged."}
    - {text: "Heard healed."}
    - {text: "Heard afflicted."}
    - {text: "Heard cured."}
    - {text: "Heard died."}
    - {text: "Heard spawned."}
    - {text: "Heard removed."}
    - {text: "Heard operated."}
    - {text: "Heard took."}
    - {text: "Heard dropped."}
    - {text: "Heard equipped."}
    - {text: "Heard used."}
    - {text: "Heard transformed."}
    - {text: "Heard terrain."}
    - {text: "Heard noise."}
    - {text: "Heard awareness."}
    - {type: transform}
    - {type: noise}
    - {type: awareness}
    - {type: trigger}
    - {text: It dulls.}

description: She floods the floor, calls two eels and changes.
hero: {id: princess, with: {health: 500}}
layout:
  - "#######"
  - "#.....#"
  - "#.@A..#"
  - "#.....#"
  - "#######"
legend: {A: abbess}
things: [{id: announcer, at: [1, 1], with: {triggers: {when: turn, once: true, do: {damage: 55, who: foes, range: 4}}}}]
moves: wait reload
expect:
  things: [{kind: abbess-risen, health: 45}, {kind: eel, count: 2}]
  terrain: [{kind: water, at: [2, 2]}]

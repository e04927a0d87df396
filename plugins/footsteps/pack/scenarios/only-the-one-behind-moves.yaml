description: The statue that she faces keeps still, while the one behind her closes in.
layout:
  - "#############"
  - "#a....@....a#"
  - "#############"
legend: {a: creeping-statue}
moves: wait*2
expect:
  things:
    - {kind: creeping-statue, at: [11, 1]}
    - {kind: creeping-statue, at: [5, 1]}

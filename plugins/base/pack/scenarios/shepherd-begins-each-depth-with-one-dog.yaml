description: The ram stays behind, the dog is not doubled, and three rams will answer again.
hero: shepherd
below: [cellars]
layout:
  - "########"
  - "#@>....#"
  - "#......#"
  - "########"
moves: ability:1:5,1 e
expect:
  depth: 2
  things:
    - {kind: sheepdog, count: 1}
    - {kind: ram, count: 0}
    - {kind: call-ram, carried: true, variables: {rams: 4}}

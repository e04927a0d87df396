hero: curator
layout:
  - "#########"
  - "#@qip..s#"
  - "#########"
legend:
  q: quill
  i: inkpot
  s: {id: scribe, with: {strategy: {id: edge, then: {id: hangout, range: 1, roam: 0}}}}
  p:
    id: plaque
    number: 7
    flag: true
    text: aloud
    roll: 4
    thing: antidote
    things: [key, {id: sword, damage: 1}]
    status: chilled
    sprite: blast
    place: [4, 1]
    route: [[1, 1], [2, 1], [3, 1]]
    area: [[3, 1], [5, 1]]
    way: south
    signal: bell
moves: e*4 use:2 e*6
expect:
  things: [{kind: scribe, dead: true}]
  events:
    - {text: "spawned relic:scribe with 10 health"}
    - {text: diarist's turn 5}
    - {text: hit for 3 ink}
    - {text: hurt by blot}
    - {text: "died by the hero: true"}
    - {text: read 7 Some(true) aloud 4}
    - {text: placed 2 true 3 true Some(South)}
    - {text: entered by 0}
    - {text: moved 1}
    - {text: signalled true}
    - {text: damaged by 4 wear}
    - {text: equipped true}
    - {text: bearer hit for 5}
    - {text: bearer hurt for 3}

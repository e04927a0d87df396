description: Left alone, a mimic stays put and becomes a chest again.
layout:
  - "#######"
  - "#...@m#"
  - "#######"
legend:
  m: mimic
moves: e w*3 wait*6
expect:
  things: [{kind: mimic, at: [5, 1], disguised: true}]
  events: [{type: attack, count: 0}]

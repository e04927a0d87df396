description: Untouched, a mimic does nothing, even right beside the hero.
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: mimic
moves: wait*10
expect:
  things: [{kind: mimic, disguised: true}]
  events: [{type: attack, count: 0}]

description: Untouched, a mimic does nothing, even right beside the hero.
hero: {id: princess, with: {health: 30}}
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: {id: mimic, with: {health: 40, strength: 4, speed: 6}}
moves: wait*10
expect:
  things: [{kind: mimic, disguised: true}]
  events: [{type: attack, count: 0}]

description: In the real nave, she pulls the north lever alone.
hero: {id: princess, with: {health: 2000, strength: 1000, speed: 100}}
layout:
  - "####"
  - "#@>#"
  - "####"
below: [nave]
moves: e explore*120
expect:
  variables: {rain: 2}
  events: [{type: signal, count: 1}]
  terrain: [{kind: deep-water, count: 225}]

description: With both pulled, the deep water goes and the gate lets her in.
hero: {id: princess, with: {health: 2000, strength: 1000, speed: 100}}
layout:
  - "####"
  - "#@>#"
  - "####"
below: [nave]
moves: e explore*900
expect:
  outcome: won
  variables: {rain: 3}
  events: [{type: signal, count: 2}]
  terrain: [{kind: deep-water, count: 0}]

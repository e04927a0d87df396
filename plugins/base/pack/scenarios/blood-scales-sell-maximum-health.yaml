description: She refuses at no cost, then accepts, and is not asked again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 40, variables: {gold: 100}}}
layout:
  - "####"
  - "#@I#"
  - "####"
legend: {I: blood-scales}
moves: e choose:1 e choose:4 reload e
expect:
  hero: {max_health: 45, variables: {gold: 45}}
  prompt: {open: false}
  events: [{text: one bargain is struck}]

description: She refuses at no cost, then accepts, and is not asked again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 40, variables: {gold: 100}}}
layout:
  - "####"
  - "#@I#"
  - "####"
legend: {I: blood-font}
moves: e choose:1 e choose:2 reload e
expect:
  hero: {inventory: [cursed-heart]}
  prompt: {open: false}
  events: [{text: one bargain is struck}]

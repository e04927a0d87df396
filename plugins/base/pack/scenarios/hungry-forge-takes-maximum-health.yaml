description: She refuses at no cost, then accepts, and is not asked again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 40, variables: {gold: 100}}}
layout:
  - "####"
  - "#@I#"
  - "####"
legend: {I: hungry-forge}
moves: e choose:1 e choose:3 reload e
expect:
  hero: {max_health: 35, inventory: [whetstone, whetstone]}
  prompt: {open: false}
  events: [{text: one bargain is struck}]

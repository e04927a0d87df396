description: She refuses at no cost, then accepts, and is not asked again.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 40, variables: {gold: 100}}}
layout:
  - "#####"
  - "#@tI#"
  - "#####"
legend: {I: blood-font, t: {id: thorns, hurts: 10}}
moves: e e choose:1 e choose:3 reload e
expect:
  hero: {health: 36, max_health: 36}
  prompt: {open: false}
  events: [{text: one bargain is struck}]

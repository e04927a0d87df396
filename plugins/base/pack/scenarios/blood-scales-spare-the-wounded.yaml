description: At under half of her health, she cannot sell more of it.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 40, variables: {gold: 100}}}
layout:
  - "#####"
  - "#@tI#"
  - "#####"
legend: {I: blood-scales, t: {id: thorns, hurts: 34}}
moves: e e
expect:
  prompt: {open: true, shut: [Give 8 health for 20 gold]}

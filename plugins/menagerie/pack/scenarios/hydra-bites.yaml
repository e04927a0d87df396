description: It bites once with each head.
seeds: [1, 2, 3, 4, 5, 6]
hero: {id: princess, with: {health: 200}}
layout:
  - "####"
  - "#@h#"
  - "####"
legend:
  h: {id: hydra, with: {health: 200}}
moves: wait reload wait
expect:
  events: [{type: attack, actor: hydra, count: 6}]

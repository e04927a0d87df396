hero: {id: princess, with: {health: 30, strength: 6}}
layout:
  - "####"
  - "#@$#"
  - "####"
legend:
  $: {id: coins, amount: 7}
moves: e
expect:
  hero: {variables: {gold: 7}}
  things: [{kind: coins, count: 0}]

description: Three lots of alms buy one potion.
layout:
  - "#######"
  - "#@$$$O#"
  - "#######"
legend: {O: brother-odo, $: alms}
moves: e*4 choose:3
expect:
  hero: {inventory: [health-potion], variables: {gold: 0}}
  prompt: {shut: ["Have you anything for wounds?"]}

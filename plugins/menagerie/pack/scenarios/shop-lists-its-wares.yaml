description: With the coins that she finds, she can afford one of the two.
layout:
  - "#######"
  - "#@$K..#"
  - "#.1.2.#"
  - "#######"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
  $: {id: coins, amount: 20}
moves: e e reload
expect:
  turn: 1
  hero: {variables: {gold: 20}}
  prompt: {options: [Health Potion, Sword], shut: [Sword]}

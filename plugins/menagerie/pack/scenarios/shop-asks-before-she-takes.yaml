description: Stepping on a ware is no theft.
layout:
  - "#######"
  - "#..K..#"
  - "#@1.2.#"
  - "#######"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
moves: e
expect:
  hero: {inventory: []}
  prompt: {text: Health Potion, options: [Buy it, Steal it], shut: [Buy it]}
  things:
    - {kind: shopkeeper, side: neutral}

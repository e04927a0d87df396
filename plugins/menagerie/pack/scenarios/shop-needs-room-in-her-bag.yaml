description: She cannot buy what she could not carry.
layout:
  - "#######"
  - "#@K...#"
  - "#.1.2.#"
  - "#######"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
hero: {id: princess, with: {variables: {gold: 20}}}
inventory: [dagger, dagger, dagger, dagger, dagger, dagger, dagger, dagger]
moves: e choose:1
expect:
  hero: {variables: {gold: 20}}
  things:
    - {kind: health-potion, at: [2, 2], variables: {price: 15}}
  events:
    - {text: Your bag is full}

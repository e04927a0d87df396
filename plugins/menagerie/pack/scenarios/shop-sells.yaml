description: She pays, and he stays her friend.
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
moves: e reload choose:1 wait*3
expect:
  hero: {inventory: [health-potion], variables: {gold: 5}}
  things:
    - {kind: shopkeeper, side: neutral}
    - {kind: health-potion, carried: true, variables: {price: 0}}
    - {kind: sword, variables: {price: 60}}

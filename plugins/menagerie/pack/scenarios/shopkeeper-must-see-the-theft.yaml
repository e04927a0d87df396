description: Behind a wall, she gets away with it.
layout:
  - "#######"
  - "#..#K.#"
  - "#@1#2.#"
  - "#######"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
moves: e wait*3
expect:
  hero: {inventory: [health-potion]}
  things:
    - {kind: shopkeeper, side: neutral}
    - {kind: health-potion, carried: true, variables: {price: 0}}

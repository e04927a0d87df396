description: She steals in his sight, and he comes for her.
seeds: [1, 2, 3, 4]
layout:
  - "#######"
  - "#..K..#"
  - "#@1.2.#"
  - "#######"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
hero: {id: princess, with: {health: 500}}
moves: e choose:2 reload wait*3
expect:
  hero: {inventory: [health-potion]}
  things:
    - {kind: shopkeeper, side: dungeon}
    - {kind: sword, variables: {price: 0}}
  events:
    - {text: Thief!, count: 1}
    - {type: attack, actor: shopkeeper}

description: Exploring gets by him and his wares in a corridor, and takes nothing.
seeds: [1, 2, 3]
layout:
  - "####################"
  - "#@.1.K.2..........>#"
  - "####################"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, sword]
moves: explore*30
expect:
  outcome: won
  hero: {inventory: [], health: 30}
  events:
    - {text: Thief!, count: 0}

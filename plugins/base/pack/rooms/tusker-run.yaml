name: The Tusker Run
depths: [4, 6]
regions: [warrens]
weight: 9
layout:
  - "##########"
  - "#T...?...+"
  - "#.#.##.#.#"
  - "+....$...#"
  - "##########"
legend:
  T: tusker
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}
  "$": {id: coins, amount: [8, 14]}

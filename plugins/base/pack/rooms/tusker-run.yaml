name: The Tusker Run
depths: [4, 6]
weight: 9
layout:
  - "###############"
  - "#?.T..........#"
  - "###.###.###.###"
  - "+.............#"
  - "###############"
legend:
  T: {id: tusker, with: {strategy: {id: wind-up, shape: charge, reach: 6, damage: [9, 13], rest: 3, then: {id: chase, range: 6}}}}
  "?": {one_of: [health-potion, health-potion, rage-potion, haste-potion]}

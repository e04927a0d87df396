description: One ram comes when she takes it.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
layout:
  - "######"
  - "#@h..#"
  - "#....#"
  - "######"
legend:
  h: horn-charm
moves: e wait*3
expect:
  things:
    - {kind: ram, side: hero, count: 1}

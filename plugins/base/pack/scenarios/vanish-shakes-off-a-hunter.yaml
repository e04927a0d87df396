description: The troll loses her, so she walks up to it and takes it by surprise. The blow shows her again.
seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {health: 30, strength: 6}}
layout:
  - "######"
  - "#@..t#"
  - "######"
legend:
  t: {id: troll, with: {health: 90, strength: 4, speed: 999, behaviours: [], statuses: [pinned], strategy: {id: hangout, roam: 0}}}
moves: ability:1 e*3
expect:
  hero: {hidden: false, statuses: []}
  things: [{kind: troll, health: [1, 80], awareness: hunting}]

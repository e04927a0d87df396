description: The hunter loses her, and the sleeper sleeps on.
seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {health: 30}}
layout:
  - "##########"
  - "#.@..s..t#"
  - "##########"
legend:
  s: {id: snake, with: {health: 40, strength: 4, speed: 6}}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep, senses: {hearing: 0}}}
moves: ability:1
expect:
  hero: {hidden: true, statuses: [veiled]}
  things:
    - {kind: snake, awareness: wandering}
    - {kind: troll, awareness: asleep}

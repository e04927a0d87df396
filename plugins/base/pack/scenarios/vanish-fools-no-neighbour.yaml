description: The foe beside her hunts on, the far one loses her, and the sleeper sleeps on.
seeds: [1, 2, 3, 4]
hero: {id: huntress, with: {health: 30}}
layout:
  - "##########"
  - "#p@..s..t#"
  - "##########"
legend:
  p: {id: pink-slime, with: {health: 40, strength: 4, speed: 6}}
  s: {id: snake, with: {health: 40, strength: 4, speed: 6}}
  t: {id: troll, with: {health: 40, strength: 4, speed: 6, awareness: asleep, senses: {hearing: 0}}}
moves: ability:1
expect:
  hero: {hidden: true, statuses: [veiled]}
  things:
    - {kind: pink-slime, awareness: hunting}
    - {kind: snake, awareness: wandering}
    - {kind: troll, awareness: asleep}

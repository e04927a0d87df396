description: The foe beside her hunts on, the far one loses her, and the sleeper sleeps on.
seeds: [1, 2, 3, 4]
hero: huntress
layout:
  - "##########"
  - "#p@..s..t#"
  - "##########"
legend:
  p: pink-slime
  s: snake
  t: {id: troll, with: {awareness: asleep, senses: {hearing: 0}}}
moves: ability:1
expect:
  hero: {hidden: true, statuses: [veiled]}
  things:
    - {kind: pink-slime, awareness: hunting}
    - {kind: snake, awareness: wandering}
    - {kind: troll, awareness: asleep}

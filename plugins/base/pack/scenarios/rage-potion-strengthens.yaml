description: Six becomes eleven.
hero: {id: princess, with: {strength: 6}}
inventory: [rage-potion]
layout:
  - "###"
  - "#@#"
  - "###"
moves: use:1
expect:
  hero: {strength: 11, inventory: []}

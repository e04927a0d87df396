description: Six becomes eleven.
inventory: [rage-potion]
layout:
  - "###"
  - "#@#"
  - "###"
moves: use:1
expect:
  hero: {strength: 11, inventory: []}

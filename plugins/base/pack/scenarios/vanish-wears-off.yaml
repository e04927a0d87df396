hero: huntress
layout:
  - "###"
  - "#@#"
  - "###"
moves: ability:1 reload wait*6
expect:
  hero: {hidden: false, statuses: []}

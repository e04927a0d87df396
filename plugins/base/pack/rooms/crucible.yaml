name: The Crucible
depths: [7, 9]
weight: 7
layout:
  - "###########"
  - "#f..^^^^^^#"
  - "+...^^^?^^#"
  - "#...^^^^^^#"
  - "###########"
legend:
  "^": {terrain: lava}
  f: frost-scroll
  "?": [{one_of: [heart, gauntlet, ember-cloak]}, {terrain: obsidian}]

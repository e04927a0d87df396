name: The Crucible
depths: [5, 9]
regions: [foundry, crypt]
weight: 7
layout:
  - "########"
  - "#.c.!!!#"
  - "+..w!?!#"
  - "#...!!!#"
  - "##+#####"
legend:
  c: frost-scroll
  w: {one_of: [cinder-wisp, {weight: 1}]}
  "?": [{one_of: [ember-cloak, ember-charm]}, {id: coins, amount: [8, 14]}, {terrain: obsidian}]
  "!": {terrain: lava}

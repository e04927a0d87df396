# A push slides on over the oil to the lava, and a spark lights all of it.
name: The Oil Sump
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#^%%%%%^#"
  - "#^%u%I%^#"
  - "+..%%%..+"
  - "#.g...$.#"
  - "#########"
legend:
  "^": {terrain: lava}
  "%": {terrain: oil}
  I: [bellows-imp, {terrain: oil}]
  "$": {id: coins, amount: [10, 15]}
  u: [{id: oil-slug, with: {behaviours: [{id: trail, leaves: oil}, {id: venom, status: oil-soaked, chance: 100}]}}, {terrain: oil}]
  g: {one_of: [gust-scroll, fire-flask]}

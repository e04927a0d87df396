# The prize lies on hot iron: burn for it, or cool the floor, which also starves the salamander.
name: The Casting Floor
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#.=====.#"
  - "#.==?=S.#"
  - "#.=====.#"
  - "+...Q...+"
  - "#i.....i#"
  - "#########"
legend:
  "=": {terrain: hot-iron}
  S: [salamander, {terrain: hot-iron}]
  Q: quench-valve
  i: ingot-stack
  "?": [{one_of: [hammer, buckler, ember-cloak, stone-potion]}, {terrain: hot-iron}]

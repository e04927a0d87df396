# The vents blow by turns while the golem lives, and scald it as readily as her.
name: The Vent Gallery
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#c.1.2.c#"
  - "+.v.G.v.+"
  - "#..2.1..#"
  - "#########"
legend:
  c: great-cog
  v: steam-vent
  G: ingot-golem
  "1": [steam-vent, {id: coins, amount: [6, 9]}]
  "2": {id: steam-vent, with: {variables: {open: 1, pressure: 2}}}

# The golems go straight for her, so where she stands decides whether they cross the pool.
name: The Quenching Hall
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#i.G.G.i#"
  - "#..~~~..#"
  - "+..~~~..+"
  - "#...?...#"
  - "#########"
legend:
  i: ingot-stack
  G: ingot-golem
  "~": {terrain: water}
  "?": {one_of: [frost-scroll, storm-scroll, health-potion]}

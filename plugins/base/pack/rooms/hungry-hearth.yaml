name: The Hungry Hearth
depths: [4, 6]
regions: [foundry]
weight: 7
layout:
  - "#######"
  - "#!xIx!#"
  - "+.xxx.+"
  - "#~..m.#"
  - "#######"
legend:
  I: hungry-forge
  x: {terrain: obsidian}
  m: {one_of: [stoker, salamander]}
  "!": {terrain: lava}
  "~": {terrain: water}

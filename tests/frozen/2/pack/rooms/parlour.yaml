name: Parlour
tileset: slate
depths: [2, 2]
regions: [garden]
imported: {files: [sprites/dot.png], hash: "0123456789abcdef", tiles: [{tile: slate 1, becomes: "heirloom:pond"}]}
layout:
  - "##+##"
  - "#...#"
  - "#~s.#"
  - "#####"
legend:
  "~": {terrain: pond}
  s: stool
triggers: {when: arrived, do: {add: {parlours: 1}}}
was: [front-room]

name: The Three Chests
depths: [1, 5]
regions: [cellars, warrens, foundry]
weight: 7
layout:
  - "#######"
  - "#c.c.c#"
  - "+.....+"
  - "#.sk..#"
  - "#######"
legend:
  c: {one_of: [chest, mimic]}
  s:
    id: sign
    text: &terms "Choose with care. Any of them may bite."
    area: [[1, 1], [5, 3]]
    with: {description: *terms}
  k: key

name: The Three Chests
depths: [1, 5]
weight: 7
layout:
  - "#########"
  - "#c..c..c#"
  - "#.......#"
  - "#..k.s..#"
  - "####+####"
legend:
  c: {one_of: [chest, mimic]}
  k: key
  s: {id: sign, text: Choose with care.}

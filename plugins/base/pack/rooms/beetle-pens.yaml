name: The Beetle Pens
depths: [2, 5]
weight: 8
layout:
  - "###########"
  - "#e#e#?#e#e#"
  - "#c#c#c#c#c#"
  - "#.........#"
  - "#..l...s..#"
  - "#####+#####"
legend:
  e: {one_of: [fuse-beetle, bones]}
  c: gate
  l: lever
  s: {id: sign, text: "One lever, five gates. Stand well back."}
  "?": {one_of: [heart, gauntlet, feather]}

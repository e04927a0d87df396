name: The Snake Pit
depths: [3, 5]
regions: [cellars, warrens]
weight: 9
layout:
  - "#########"
  - "#s,#?#,s#"
  - "#,,#g#,,#"
  - "+..l....+"
  - "##,,x,,##"
  - " ####### "
legend:
  s: [{id: snake, with: {strategy: {id: hangout, range: 4, roam: 1}}}, {terrain: grass}]
  g: gate
  x: antidote
  "?": {id: coins, amount: [16, 24]}
  ",": {terrain: grass}
  l: lever

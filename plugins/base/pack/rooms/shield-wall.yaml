name: The Shield Wall
depths: [7, 9]
weight: 10
layout:
  - "#########"
  - "#.p.n.?.#"
  - "#.......#"
  - "#.S...S.#"
  - "#.......#"
  - "####+####"
legend:
  S: {id: shield-skeleton, with: {strategy: {id: hangout, range: 3, roam: 1}}}
  n: {one_of: [banshee, {weight: 1}]}
  p: health-potion
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}

name: The Shield Wall
depths: [7, 9]
weight: 10
layout:
  - "#######"
  - "#.$n?.#"
  - "#.s.s.#"
  - "#.....+"
  - "#.....#"
  - "###+###"
legend:
  s: {id: shield-skeleton, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  "n": {one_of: [banshee, {weight: 1}]}
  "?": {one_of: [storm-scroll, charm-scroll, stone-potion, troll-draught]}
  "$": {id: coins, amount: [8, 14]}

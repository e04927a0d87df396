name: The Two Levers
depths: [1, 3]
weight: 9
layout:
  - "  #####  "
  - "  ##?##  "
  - "###1g2###"
  - "+.......+"
  - "#..s.m..#"
  - "#########"
legend:
  g: {id: gate, all_of: [left, right]}
  "1": {id: lever, signal: left}
  "2": {id: lever, signal: right}
  s: spider
  m: {one_of: [skunk, mantis]}
  "?": {id: coins, amount: [16, 24]}

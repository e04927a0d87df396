name: The Weighing Room
depths: [1, 3]
weight: 7
layout:
  - "#######"
  - "#b.I.b#"
  - "+.....#"
  - "#t.m..#"
  - "####+##"
legend:
  I: blood-scales
  m: {one_of: [skunk, mantis]}
  b: barrel
  t: table

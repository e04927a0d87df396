# The hay hides her or burns, and the skunk sprays whatever crowds round it.
name: The Hayloft
depths: [1, 3]
weight: 10
layout:
  - "#########"
  - "#;;,?,;;#"
  - "#;,s,m,;#"
  - "+.,,,,,.+"
  - "#b.;;;.~#"
  - "#########"
legend:
  s: [skunk, {terrain: grass}]
  m: [{one_of: [spider, pink-slime]}, {terrain: grass}]
  "?": {one_of: [fire-flask, {thing: {id: coins, amount: [8, 14]}}]}
  ";": {terrain: tall-grass}
  ",": {terrain: grass}
  b: barrel
  "~": {terrain: water}

# Reach the goose before it wakes the others: down the open lane, or unseen through the grass.
name: The Goose Yard
depths: [2, 3]
weight: 10
layout:
  - "#########"
  - "#h;;;;;$#"
  - "+.,,,g,.+"
  - "#;;,~~,m#"
  - "#########"
legend:
  g: {id: watch-goose, brings: []}
  h: {id: hedgehog, with: {awareness: asleep}}
  m: {id: spider, with: {awareness: asleep}}
  ";": {terrain: tall-grass}
  "$": {id: coins, amount: [8, 14]}
  ",": {terrain: grass}
  "~": {terrain: water}

# The midges hang over reeds that burn, and the pool is where to wait out the fire.
name: The Midge Marsh
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - " ####### "
  - "##;;M;;##"
  - "#;;,?,;s#"
  - "+.,m~m,.+"
  - "##,~~~x##"
  - " ####### "
legend:
  M: [midge-swarm, {terrain: tall-grass}]
  s: [snake, {terrain: tall-grass}]
  m: {terrain: mud}
  x: oil-flask
  "?": {one_of: [fire-flask, {thing: {id: coins, amount: [8, 14]}}]}
  ";": {terrain: tall-grass}
  ",": {terrain: grass}
  "~": {terrain: water}

# The tortoise plugs the ledge before its healer. A push turns it over, or sends it off the edge.
name: The Tortoise Ledge
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - "#########"
  - "#:::::::#"
  - "+.,,T,H.+"
  - "#;;:::$'#"
  - "#;;;,,,'#"
  - "#########"
legend:
  T: cave-tortoise
  H: {id: cap-healer, brings: []}
  ":": {terrain: chasm}
  ",": {terrain: grass}
  ";": {terrain: tall-grass}
  "$": {id: coins, amount: [8, 14]}
  "'": {terrain: fungus}

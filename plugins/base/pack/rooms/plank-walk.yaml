# The mantis holds the short way. The plank burns, and the long way is open floor.
name: The Plank Walk
depths: [1, 3]
weight: 10
layout:
  - "#########"
  - "#..:::$.#"
  - "+..---m.+"
  - "#..:::..#"
  - "#,,..s,,#"
  - "#########"
legend:
  m: mantis
  s: {one_of: [skunk, pink-slime]}
  ":": {terrain: chasm}
  "$": {id: coins, amount: [8, 14]}
  "-": [{terrain: chasm}, {terrain: bridge}]
  ",": {terrain: grass}

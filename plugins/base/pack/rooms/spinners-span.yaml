# The spinner pins her for the tortoise from across the gulf. There is a bridge, and a way round in the grass.
name: The Spinner's Span
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - "#########"
  - "#;;;;;;,#"
  - "#;.::.W$#"
  - "+..--T..+"
  - "#,.::.w?#"
  - "#########"
legend:
  W: {id: web-spinner, brings: []}
  T: cave-tortoise
  w: web
  "?": {one_of: [gust-scroll, {weight: 1}]}
  ";": {terrain: tall-grass}
  ",": {terrain: grass}
  ":": {terrain: chasm}
  "$": {id: coins, amount: [8, 14]}
  "-": [{terrain: chasm}, {terrain: bridge}]

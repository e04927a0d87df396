name: the Statue Walk
depths: [3, 9]
weight: 6
layout:
  - "#############"
  - "#o.a.o.o.o.o#"
  - "#...........#"
  - "+..........h#"
  - "#...........#"
  - "#o.o.o.a.o.o#"
  - "#############"
legend:
  a: {id: creeping-statue, with: {strategy: {id: unwatched, then: {id: chase, range: 5}}}}
  o: statue
  h: heart

description: The gate is open until the hero comes within eight steps of her.
layout:
  - "#############"
  - "#@G........A#"
  - "#############"
legend:
  G: {id: gate, none_of: [arena]}
  A: abbess
moves: wait*5 e*2 w*2
expect:
  hero: {at: [3, 1]}
  events: [{type: signal, count: 1}]

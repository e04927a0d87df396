name: The Toad Hollow
depths: [1, 3]
weight: 8
layout:
  - " ###+### "
  - "##t.a.t##"
  - "#t..T..t#"
  - "+...?.t.#"
  - "##t.o.t##"
  - " ####### "
legend:
  a: {id: announcer, text: "The toad means no harm. Best keep it that way.", area: [[1, 1], [7, 4]]}
  "?": {id: coins, amount: [16, 24]}
  t: thorns
  T: giant-toad
  o: bones

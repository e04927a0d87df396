name: The Lever Vault
depths: [1, 3]
weight: 10
layout:
  - "########"
  - "##$#l..#"
  - "#w.g.a.+"
  - "##?#o..#"
  - "#####+##"
legend:
  a: {id: announcer, text: "Treasure behind bars. Something else is in there too.", area: [[1, 1], [6, 3]]}
  g: gate
  w: spider
  "?": fire-scroll
  "$": {id: coins, amount: [8, 14]}
  l: lever
  o: bones

description: One potion earns the spear, and a second earns only thanks.
inventory: [base:health-potion, base:health-potion]
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: ID
moves: e choose:2 choose:1 e choose:2 reload e
expect:
  hero: {inventory: [base:health-potion, base:spear]}
  prompt: {open: false}
  events: [{text: not forgotten, count: 1}]

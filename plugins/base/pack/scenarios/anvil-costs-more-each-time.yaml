hero: {id: princess, with: {variables: {gold: 120}}}
inventory: [sword]
layout:
  - "####"
  - "#@A#"
  - "####"
legend:
  A: {id: anvil, price: 40, dearer: 30}
moves: e choose:1 e choose:1
expect:
  hero: {variables: {gold: 10}}
  things: [{kind: sword, carried: true, variables: {enchantment: 2}}]

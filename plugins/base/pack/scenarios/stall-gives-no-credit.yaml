hero: {id: princess, with: {variables: {gold: 5}}}
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: stall, sells: [health-potion]}
moves: e choose:1
expect:
  hero: {inventory: [], variables: {gold: 5}}

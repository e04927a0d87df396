hero: {id: princess, with: {variables: {gold: 30}}}
layout:
  - "####"
  - "#@s#"
  - "####"
legend:
  s: {id: stall, sells: [health-potion], markup: 50}
moves: e choose:1 reload e
expect:
  hero: {inventory: [health-potion], variables: {gold: 20}}
  prompt: {open: false}

name: The Company Store
layout:
  - "#########"
  - "##!!!!!##"
  - "#1oAoMo2#"
  - "+.......+"
  - "##f3.4f##"
  - "#########"
legend:
  "1": {id: stall, sells: [health-potion]}
  "2": {id: stall, sells: [salamander-potion, stone-potion, floating-potion, frost-scroll, storm-scroll, gust-scroll, blink-scroll]}
  "3": {id: stall, sells: [hammer, maul, flail, chain-mail, tower-shield, ember-cloak]}
  "4": {id: stall, sells: [salamander-charm, bellows-charm, rime-charm, icicle-charm, snowman-charm, millstone-charm, scales-charm, horn-charm]}
  M: merchant
  A: anvil
  o: {terrain: obsidian}
  "!": {terrain: lava}
  f: brazier

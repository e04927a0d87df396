name: The Bottle Shop
layout:
  - "#########"
  - "#b1.2.3b#"
  - "+.......+"
  - "#tM4..Af#"
  - "#########"
legend:
  "1": {id: stall, sells: [health-potion]}
  "2": {id: stall, sells: [haste-potion, rage-potion, shade-potion, fire-scroll, frost-scroll, gust-scroll, sleep-scroll, lore-scroll]}
  "3": {id: stall, sells: [rapier, spear, brand, hook, wolf-pelt, leather-armour, shadow-cloak]}
  "4": {id: stall, sells: [fang-charm, ember-charm, gale-charm, rime-charm, bull-charm, purse-charm, owl-charm, horn-charm]}
  M: merchant
  A: anvil
  b: barrel
  t: table
  f: brazier

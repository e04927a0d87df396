name: The Last Shop
layout:
  - "#########"
  - "#S1_M_2S#"
  - "+_______+"
  - "#f3_A_4f#"
  - "#########"
legend:
  "1": {id: stall, sells: [health-potion]}
  "2": {id: stall, sells: [troll-draught, stone-potion, haste-potion, storm-scroll, fire-scroll, charm-scroll, din-scroll]}
  "3": {id: stall, sells: [greatsword, leech-blade, hammer, sickle, plate-armour, rune-robe]}
  "4": {id: stall, sells: [scythe-charm, hourglass-charm, garnet-charm, top-charm, prism-charm, mask-charm, ward-charm, pipes-charm]}
  M: merchant
  A: anvil
  S: statue
  "_": {terrain: carpet}
  f: brazier

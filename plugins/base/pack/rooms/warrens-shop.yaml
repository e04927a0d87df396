name: The Glowing Market
layout:
  - " ####### "
  - "##1cMc2##"
  - "+.'''''.+"
  - "##3,A,4##"
  - " ####### "
legend:
  "1": {id: stall, sells: [health-potion]}
  "2": {id: stall, sells: [troll-draught, haste-potion, floating-potion, fire-scroll, gust-scroll, charm-scroll, blink-scroll]}
  "3": {id: stall, sells: [axe, flail, sickle, hook, thorn-mail, rune-robe, shadow-cloak]}
  "4": {id: stall, sells: [nightshade-charm, toadstone-charm, pipes-charm, moth-charm, collar-charm, millstone-charm, chalice-charm, wildfire-charm]}
  M: merchant
  A: anvil
  c: crystal
  "'": {terrain: fungus}
  ",": {terrain: grass}

name: A Shrine
layout:
  - "#########"
  - "##1#2#3##"
  - "#.......#"
  - "#f..a..f#"
  - "####+####"
legend:
  f: statue
  a: {id: announcer, text: "Three gifts, and you may take one. Look before you step.", area: [[1, 2], [7, 3]]}
  "1": {id: altar, gifts: [gift-of-vigour, gift-of-might]}
  "2": {id: altar, gifts: [blood-charm, fang-charm, ember-charm, gale-charm, ward-charm, gift-of-grace]}
  "3": {id: altar, gifts: [leech-blade, plate-armour, ember-cloak, gift-of-vigour]}

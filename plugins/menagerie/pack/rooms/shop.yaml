name: The Shop
depths: [2, 8]
weight: 20
layout:
  - "#########"
  - "#f..K..f#"
  - "#.1.2.3.#"
  - "#.......#"
  - "#b.....b#"
  - "####+####"
legend:
  K: shopkeeper
  f: brazier
  b: barrel
  "1": [{id: menagerie:stall, price: 15}, {one_of: [health-potion, scroll-of-mapping, scroll-of-confusion]}]
  "2": [{id: menagerie:stall, price: 30}, {one_of: [scroll-of-enchanting, wand-of-polymorph, sword]}]
  "3": [{id: menagerie:stall, price: 60}, {one_of: [ring-of-revival, plate-armour]}]

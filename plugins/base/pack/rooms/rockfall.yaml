name: The Rockfall
depths: [5, 7]
regions: [warrens, crypt]
weight: 10
layout:
  - "#########"
  - "#b.%?L.b#"
  - "#..b$.%.+"
  - "+.%...c.#"
  - "#b..%..b#"
  - "#########"
legend:
  b: boulder
  L: rock-lurker
  c: {one_of: [boulder, boulder, rock-lurker]}
  "?": {one_of: [axe, thorn-mail, stone-potion]}
  "%": {terrain: rubble}
  "$": {id: coins, amount: [8, 14]}

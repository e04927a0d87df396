name: The Rat King's Hall
layout:
  - "#############"
  - "###W..s..F###"
  - "######D######"
  - "#.1...K...2.#"
  - "#..o.....o..#"
  - "#.ofo.t.ofo.#"
  - "#..o.....o..#"
  - "#...........#"
  - "#..3.......k#"
  - "######d######"
  - "     #+#     "
legend:
  D: great-door
  d: lair-door
  W:
    id: way-down
    with:
      name: Stairs to the Warrens
      variables: {branch: 1}
      description: "Caves of grass and webs, where beasts charge and poison, and fire runs far. You regain a quarter of your health, and cannot come back."
  F:
    id: way-down
    with:
      name: Stairs to the Foundry
      variables: {branch: 2}
      description: "Lava, slag and steam, where many foes shrug off fire, and water and a push do most. You regain a quarter of your health, and cannot come back."
  s: {id: announcer, text: "The way forks: beasts and poison in the Warrens, or fire and iron in the Foundry. Both lead to the Crypt."}
  K: rat-king
  "1": rat-hole
  "2": {id: rat-hole, with: {variables: {due: 5}}}
  "3": {id: rat-hole, with: {variables: {due: 8}}}
  f: [rickety-brazier, {terrain: oil}]
  o: {terrain: oil}
  t: bones
  k: powder-keg

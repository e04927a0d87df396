name: The Reliquary
depths: [7, 9]
weight: 8
layout:
  - "#######"
  - "#1#w#2#"
  - "#D#.#D#"
  - "+..k..+"
  - "#u.s.u#"
  - "#######"
legend:
  w: {id: wraith, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  s:
    id: sign
    text: &terms "One key. Two doors."
    area: [[1, 1], [5, 4]]
    with: {description: *terms}
  "1": {id: coins, amount: [35, 45]}
  "2": {one_of: [leech-blade, plate-armour, hammer]}
  D: locked-door
  k: key
  u: urn

name: The Cold Bed
depths: [7, 9]
weight: 7
layout:
  - "#########"
  - "##:1Z2:##"
  - "#::***::#"
  - "#..***..#"
  - "+...s...+"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Both prizes may be yours. Each turn beside the Slumberer may wake it, and its blows do up to 22."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  Z: slumberer
  "1": {id: altar, gifts: [greatsword, leech-blade, hammer, sickle, plate-armour, rune-robe], signal: left}
  "2": {id: altar, gifts: [scythe-charm, hourglass-charm, wildfire-charm, cold-snap, garnet-charm, top-charm], signal: right}
  ":": {terrain: chasm}
  "*": {terrain: ice}

# Bones that are burnt, or that slide over the oil into the pit, do not get up again.
name: The Charnel House
depths: [7, 9]
weight: 10
layout:
  - "#########"
  - "#:&r&r&:#"
  - "#.&&$&&.#"
  - "##.###.##"
  - "+...x...+"
  - "#########"
legend:
  r: [{id: rattlebones, brings: []}, {terrain: oil}]
  x: {one_of: [fire-flask, gust-scroll]}
  ":": {terrain: chasm}
  "&": {terrain: oil}
  "$": {id: coins, amount: [8, 14]}

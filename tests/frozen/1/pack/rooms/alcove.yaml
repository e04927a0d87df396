name: Alcove
depths: [2, 4]
weight: 20
rotate: false
mirror: false
layout:
  - "  #####  "
  - "###c.x###"
  - "+.@.m..l#"
  - "####.^.##"
  - "   ##### "
legend:
  c: {id: chest, locked: false, holds: [token, {id: lantern, damage: 2}]}
  m: {id: miller, with: {health: 4, z: 7, strategy: {id: patrol, route: [[3, 2], [5, 2]]}}}
  l: {id: lever, signal: {name: alarm, level_wide: true}}
  "^": {id: spikes, signal: alarm, damage: [1, 2]}
  x: [bones, {one_of: [token, {thing: [token, lantern], weight: 2}, {weight: 5}]}]
things:
  - {id: announcer, at: [1, 2], text: Mind the moth., area: [[1, 2], [3, 2]]}
  - {one_of: [token, draught], at: [6, 3]}

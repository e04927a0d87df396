extends: stage
without: [description]
add:
  seeds: [3]
  inventory: [hurrah]
  things: [{id: way-down, at: [2, 1]}]
  below: [loft]
  moves: ability:1 reload e
  expect:
    things: [{kind: hurrah, carried: true, cooldown: [1, 9]}, {kind: stool}]
expect: {depth: 2, variables: {cheers: 1}, hero: {abilities: [hurrah]}}

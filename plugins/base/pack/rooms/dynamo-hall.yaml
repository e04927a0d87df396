# The short way is wet. The scroll turns the same pool on whatever wades after her.
name: The Dynamo Hall
depths: [5, 6]
regions: [foundry]
weight: 10
layout:
  - "##########"
  - "#c..D...c#"
  - "#.~~~~~~.#"
  - "+.~~b~~~.+"
  - "#.~~~~~~.#"
  - "#..s...$.#"
  - "##########"
legend:
  c: great-cog
  "~": {terrain: water}
  "$": {id: coins, amount: [10, 15]}
  D: {id: dynamo, with: {behaviours: []}}
  b: [{id: boiler, with: {behaviours: [{id: burst, leaves: water, radius: 2}]}}, {terrain: water}]
  s: storm-scroll

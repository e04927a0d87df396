# Whoever stands in line with an imp has lava at her back. So has the imp.
name: The Bellows Walk
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#^^^^^^^#"
  - "#^I.$.I^#"
  - "+.......+"
  - "#^..?..^#"
  - "#^^^^^^^#"
  - "#########"
legend:
  "^": {terrain: lava}
  I: bellows-imp
  "$": {id: coins, amount: [10, 15]}
  "?": {one_of: [gust-scroll, {thing: {id: coins, amount: [10, 15]}}]}

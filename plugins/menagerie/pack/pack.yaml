format: 1
id: menagerie
name: Menagerie
version: 0.1.0
description: A shop, a nemesis, a worm to cut in two, and other classics of the dungeon.
library: menagerie
variables:
  - {id: price, name: Price, description: The gold that the shopkeeper asks for it., sprite: coins, colour: "#ffd45e"}
  - {id: pursuit, name: Pursuit, description: The depths through which it has followed you., colour: "#d43d51"}
  - {id: heads, name: Heads, description: It bites once with each.}

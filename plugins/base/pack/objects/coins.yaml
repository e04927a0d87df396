name: Coins
description: Gold, for the stalls and the anvil in each region's shop.
behaviours: [coins]

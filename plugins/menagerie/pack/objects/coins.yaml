name: Coins
description: Gold, for the shop.
depths: [1, 99]
weight: 8
behaviours: [{id: coins, amount: [10, 25]}]

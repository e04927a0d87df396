name: Ring of Reaping
description: Each point of damage from your blows takes a turn off your cooldowns, and each scroll regains a charge for every 40.
depths: [3, 8]
weight: 2
tags: [ring]
carry: slot
equip: ring
behaviours: [reaping]

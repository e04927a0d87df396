name: Dragon Breath
description: Does 2 to 4 fire damage to everyone in a line of three tiles, and sets them burning. It lights what it crosses.
notable: true
carry: ability
cooldown: 25
variables: {value: 70}
behaviours: [{id: spell, damage: [2, 4], status: burning, pierces: true, range: 3}]

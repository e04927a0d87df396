name: Viper Spit
description: Spits up to five tiles, for 2 or 3 damage, and poisons.
notable: true
carry: ability
cooldown: 15
variables: {value: 70}
behaviours: [{id: spell, damage: [2, 3], kind: poison, status: poison, range: 5, bolt: spores}]

name: Rite
sprite: key
carry: ability
behaviours: [rite]

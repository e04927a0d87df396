sprite: sign
behaviours: [plaque]

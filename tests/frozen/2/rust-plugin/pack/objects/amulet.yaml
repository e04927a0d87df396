name: Amulet
sprite: key
carry: slot
equip: neck
behaviours: [amulet]

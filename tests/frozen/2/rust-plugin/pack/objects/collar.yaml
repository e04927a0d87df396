name: Collar
sprite: key
carry: slot
equip: neck

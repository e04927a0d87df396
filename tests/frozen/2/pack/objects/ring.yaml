name: Ring
sprite: dot
carry: slot
equip: finger

name: Pins
damage: 2
once: true

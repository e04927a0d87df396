name: Sore
damage: 1

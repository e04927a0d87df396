name: Squall
description: Does 2 to 4 damage to everyone in a line of four tiles, and blows them three tiles back.
notable: true
carry: ability
cooldown: 18
variables: {value: 70}
behaviours: [{id: spell, damage: [2, 4], kind: crushing, push: 3, pierces: true, range: 4, bolt: gust}]

name: Charge
description: Runs up to four tiles down a row or a column, strikes the first foe and drives it back two. One that is stopped short takes 3 to 5 more, and is stunned.
carry: ability
cooldown: 9
behaviours: [charge]

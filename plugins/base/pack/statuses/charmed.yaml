name: Charmed
description: Fights for the hero.
sprite: charmed
colour: "#f28ab2"
duration: 20
behaviours: [turncoat]

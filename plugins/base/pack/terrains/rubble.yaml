name: Rubble
description: Nobody crosses it quietly.
sprite: scree
colour: "#8a7e93"
noise: 9

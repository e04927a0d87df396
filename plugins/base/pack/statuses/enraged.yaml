name: Enraged
description: Has 5 more strength, and 1 less speed.
sprite: enraged
colour: "#d43d51"
duration: 14
strength: 5
speed: -1

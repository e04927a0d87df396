name: Stunned
description: Cannot act or evade.
sprite: stunned
colour: "#ffd45e"
duration: 2
stacking: ignore
pace: -1000
speed: -100

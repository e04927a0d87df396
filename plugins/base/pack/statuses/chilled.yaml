name: Chilled
description: Acts less often, and is easier to hit.
sprite: chilled
colour: "#8fe3f0"
duration: 5
kind: cold
pace: -35
speed: -2
reacts: [{to: fire, gone: true}]

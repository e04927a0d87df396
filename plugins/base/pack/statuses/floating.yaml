name: Floating
description: Passes over traps, water, lava and chasms, until this ends.
sprite: floating
colour: "#8fe3f0"
duration: 20
stacking: extend
flies: true

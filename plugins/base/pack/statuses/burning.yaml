name: Burning
description: Loses 1 or 2 health every turn.
sprite: burning
colour: "#ff9a4a"
duration: 3
damage: [1, 2]
kind: fire
reacts: [{to: [water, cold], gone: true}]

name: Poisoned
description: Loses health every turn until it wears off or an antidote ends it.
sprite: poison
colour: "#a4e05c"
duration: 5
stacking: refresh
damage: 1
kind: poison

name: Regenerating
description: Regains 1 health every turn.
sprite: regenerating
colour: "#a4e05c"
duration: 22
stacking: extend
behaviours: [regenerate]

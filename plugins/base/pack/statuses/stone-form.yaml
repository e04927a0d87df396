name: Stony
description: Cannot act, takes 5 less from every blow, and regains 4 health every turn.
sprite: stoneskin
colour: "#9492ab"
duration: 4
pace: -1000
behaviours: [{id: shield, armour: 5, front_only: false}, {id: regenerate, amount: 4}]

name: Petrified
description: Cannot act, shrugs off blows, and regains 2 health every turn.
sprite: stoneskin
colour: "#9492ab"
duration: 4
pace: -1000
behaviours: [{id: shield, armour: 99, front_only: false}, {id: regenerate, amount: 2}]

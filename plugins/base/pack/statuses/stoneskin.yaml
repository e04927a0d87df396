name: Stoneskin
description: Takes 3 less from every blow.
sprite: stoneskin
colour: "#9492ab"
duration: 14
behaviours: [{id: shield, armour: 3, front_only: false}]

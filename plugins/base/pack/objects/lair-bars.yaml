name: Bars
description: They lift when whoever rules here is dead.
sprite: gate
behaviours: [{id: decor, solid: true}]
triggers:
  - when: turn
    if: {not: {all: [{inside: &arena [[1, 1], [11, 9]]}, {tag: boss, who: monsters, area: *arena}]}}
    do: [{announce: The bars lift.}, {remove: me}]

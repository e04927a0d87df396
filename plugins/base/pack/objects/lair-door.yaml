name: Lair Door
description: Whoever rules this depth waits behind it. Two steps in, bars fall behind you until one of you is dead.
sprite: door
tags: [door]
behaviours: [door]
# The area is the floor of an arena of 13 x 11, with this door at its foot.
triggers:
  - when: turn
    if:
      - inside: &arena [[1, 1], [11, 8]]
      - {tag: boss, who: monsters, area: *arena}
      - not: [{within: 1}, {exists: creatures, range: 0}]
    do:
      - announce: Bars fall across the door.
      - {set: {roused: 1}, who: monsters, area: *arena}
      - {if: {not: {exists: friends, only: sheepdog, area: *arena}}, teleport: friends, only: sheepdog, near: hero, range: 2}
      - {if: {not: {exists: friends, only: hound, area: *arena}}, teleport: friends, only: hound, near: hero, range: 2}
      - remove: me
      - spawn: lair-bars

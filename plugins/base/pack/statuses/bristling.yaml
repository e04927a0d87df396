name: Bristling
description: Does nothing, but whoever hurts it from the next tile takes 4. A push uncurls it.
sprite: bristling
colour: "#f7c9a0"
duration: 2
stacking: ignore
triggers:
  - {when: spawned, do: {pose: curl}}
  - {when: before_decision, do: {cancel: true}}
  - when: before_hurt
    if: [{within: 1, who: other}, {not: {kind: quills}}]
    do: {damage: 4, damage_kind: quills}
  - {when: moved, do: {cure: bristling}}
  - {when: ended, do: {pose: idle}}

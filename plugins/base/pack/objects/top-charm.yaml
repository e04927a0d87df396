name: Spinning Top Charm
description: Using an ability takes no time, so you act again before any foe does.
tags: [charm]
notable: true
carry: pouch
equip: top-charm
variables: {value: 70, casting: 0}
triggers:
  # A use may yet be refused, so this only notes whether it is an ability's.
  - when: before_action
    if: {kind: use}
    do: [{set: {casting: 0}}, {if: {tag: ability}, set: {casting: 1}}]
  - when: heard
    event: used
    range: 0
    if: [{is_hero: true, who: bearer}, {at_least: {casting: 1}}]
    do: {delay: -100, who: bearer}
